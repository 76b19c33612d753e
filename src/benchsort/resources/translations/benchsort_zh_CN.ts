<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
 <context>
  <name>benchsort</name>
  <message>
   <location filename="../../devices/basler.py" />
   <source>The camera refused its settings: {cause}</source>
   <translation>相机拒绝了设置：{cause}</translation>
  </message>
  <message>
   <location filename="../../devices/basler.py" />
   <source>The camera {name} is in use. Close pylon Viewer or any other program that has it, or else unplug it and plug it in again.</source>
   <translation>相机 {name} 正被占用。请关闭 pylon Viewer 或其他占用它的程序，或拔下后重新插上。</translation>
  </message>
  <message>
   <location filename="../../devices/basler.py" />
   <source>Basler's camera driver is missing. Install the pylon Software Suite.</source>
   <translation>缺少 Basler 相机驱动程序。请安装 pylon Software Suite。</translation>
  </message>
  <message>
   <location filename="../../devices/basler.py" />
   <source>The camera with serial number {serial} is not there. Check its cable, or choose another camera.</source>
   <translation>找不到序列号为 {serial} 的相机。请检查线缆，或另选相机。</translation>
  </message>
  <message>
   <location filename="../../devices/basler.py" />
   <source>No Basler camera was found. Check its cable, and that Basler's driver from the pylon Software Suite is installed.</source>
   <translation>未找到 Basler 相机。请检查线缆，并确认已安装 pylon Software Suite 中的驱动程序。</translation>
  </message>
  <message>
   <location filename="../../devices/basler.py" />
   <source>Several cameras are attached. Choose one by its serial number: {serials}.</source>
   <translation>连接了多台相机。请按序列号选择一台：{serials}。</translation>
  </message>
  <message>
   <location filename="../../devices/basler.py" />
   <source>The camera has been unplugged. Check its cable, then reconnect.</source>
   <translation>相机已断开。请检查线缆，然后重新连接。</translation>
  </message>
  <message>
   <location filename="../../devices/basler_features.py" />
   <source>This camera does not have the pixel format {name}. Choose the other one.</source>
   <translation>此相机不支持像素格式 {name}。请选择另一种。</translation>
  </message>
  <message>
   <location filename="../../devices/basler_features.py" />
   <source>The region does not fit the camera's sensor of {width} × {height} pixels.</source>
   <translation>该区域超出了相机 {width} × {height} 像素的传感器。</translation>
  </message>
  <message>
   <location filename="../../devices/basler_features.py" />
   <source>This camera's exposure lies between {least:g} and {most:g} µs.</source>
   <translation>此相机的曝光时间范围为 {least:g} 至 {most:g} µs。</translation>
  </message>
  <message>
   <location filename="../../devices/basler_features.py" />
   <source>This camera's gain is {most:.1f} dB at most.</source>
   <translation>此相机的增益最高为 {most:.1f} dB。</translation>
  </message>
  <message>
   <location filename="../../devices/controller.py" />
   <source>No controller answers on {port}. Check the port, and that the board has the benchsort firmware.</source>
   <translation>{port} 上没有控制器应答。请检查端口，并确认板上已烧录 benchsort 固件。</translation>
  </message>
  <message>
   <location filename="../../devices/controller.py" />
   <source>Release the emergency stop first.</source>
   <translation>请先复位急停按钮。</translation>
  </message>
  <message>
   <location filename="../../devices/controller.py" />
   <source>The controller has restarted. Check its power, then reconnect.</source>
   <translation>控制器已重启。请检查其电源，然后重新连接。</translation>
  </message>
  <message>
   <location filename="../../devices/controller.py" />
   <source>The emergency stop was pressed.</source>
   <translation>急停按钮已被按下。</translation>
  </message>
  <message>
   <location filename="../../devices/controller.py" />
   <source>The controller stopped the belt, because the computer fell silent.</source>
   <translation>计算机无响应，控制器已停止皮带。</translation>
  </message>
  <message>
   <location filename="../../devices/controller.py" />
   <source>The controller has firmware for another version of benchsort. Upload the firmware that came with this one.</source>
   <translation>控制器的固件属于其他版本的 benchsort。请烧录本版本附带的固件。</translation>
  </message>
  <message>
   <location filename="../../devices/controller_link.py" />
   <source>The link to the controller is lost. Check its cable, then reconnect.</source>
   <translation>与控制器的通信已中断。请检查线缆，然后重新连接。</translation>
  </message>
  <message>
   <location filename="../../devices/drive_profiles.py" />
   <source>{path} cannot be read: {cause}.</source>
   <translation>无法读取 {path}：{cause}。</translation>
  </message>
  <message>
   <location filename="../../devices/drive_profiles.py" />
   <source>The setpoint in {path} needs either per_hz or full.</source>
   <translation>{path} 中的给定值需要 per_hz 或 full。</translation>
  </message>
  <message>
   <location filename="../../devices/drive_profiles.py" />
   <source>{path} is not a drive's register map: {cause}.</source>
   <translation>{path} 不是变频器的寄存器表：{cause}。</translation>
  </message>
  <message>
   <location filename="../../devices/file_cameras.py" />
   <source>The folder {folder} is not there.</source>
   <translation>找不到文件夹 {folder}。</translation>
  </message>
  <message>
   <location filename="../../devices/file_cameras.py" />
   <source>{folder} holds no JPEG, PNG, TIFF or BMP picture.</source>
   <translation>{folder} 中没有 JPEG、PNG、TIFF 或 BMP 图像。</translation>
  </message>
  <message>
   <location filename="../../devices/file_cameras.py" />
   <source>The video {path} is not there.</source>
   <translation>找不到视频 {path}。</translation>
  </message>
  <message>
   <location filename="../../devices/file_cameras.py" />
   <source>{path} is not a video that benchsort can play.</source>
   <translation>{path} 不是 benchsort 能播放的视频。</translation>
  </message>
  <message>
   <location filename="../../devices/file_cameras.py" />
   <source>{path} is larger than the limit of {limit} megapixels.</source>
   <translation>{path} 超过了 {limit} 百万像素的上限。</translation>
  </message>
  <message>
   <location filename="../../devices/file_cameras.py" />
   <source>{path} is damaged: it ends after {count} of its {expected} frames.</source>
   <translation>{path} 已损坏：共 {expected} 帧，在第 {count} 帧后中断。</translation>
  </message>
  <message>
   <location filename="../../devices/flat_field.py" />
   <source>The white sheet is overexposed. Shorten the exposure, or use a grey card.</source>
   <translation>白纸过曝。请缩短曝光时间，或改用灰卡。</translation>
  </message>
  <message>
   <location filename="../../devices/flat_field.py" />
   <source>The picture is too dark for a white sheet. Lay one under the camera.</source>
   <translation>图像太暗，不像白纸。请在相机下放一张白纸。</translation>
  </message>
  <message>
   <location filename="../../devices/flat_field.py" />
   <source>The white sheet must be clean and fill the whole picture, and the light must reach the corners.</source>
   <translation>白纸必须干净并铺满整个画面，光线也须照到四角。</translation>
  </message>
  <message>
   <location filename="../../devices/modbus_drive.py" />
   <source>The link to the drive failed: {cause!r}.</source>
   <translation>与变频器的通信失败：{cause!r}。</translation>
  </message>
  <message>
   <location filename="../../devices/modbus_drive.py" />
   <source>The drive was stopped, because the line fell silent.</source>
   <translation>分选线无响应，变频器已停止。</translation>
  </message>
  <message>
   <location filename="../../devices/modbus_drive.py" />
   <source>The drive is not running. See what its display says.</source>
   <translation>变频器未运行。请查看其面板显示。</translation>
  </message>
  <message>
   <location filename="../../devices/modbus_drive.py" />
   <source>The drive would keep running if its link died. Set {parameters} on the drive so that it stops after {seconds:g} s of silence at most.</source>
   <translation>通信中断时变频器仍会继续运行。请在变频器上设置 {parameters}，使其最迟在通信中断 {seconds:g} s 后停机。</translation>
  </message>
  <message>
   <location filename="../../devices/modbus_drive.py" />
   <source>This drive cannot be asked whether it stops when its link dies. Check {parameters} on the drive, then confirm that in the bench's settings.</source>
   <translation>无法查询此变频器在通信中断时是否停机。请在变频器上检查 {parameters}，然后在试验台设置中确认。</translation>
  </message>
  <message>
   <location filename="../../devices/modbus_link.py" />
   <source>The drive refused the value {value} for register {address}. Check that its register map is the one chosen, and that it takes its commands from Modbus.</source>
   <translation>变频器拒绝向寄存器 {address} 写入 {value}。请确认所选寄存器表正确，且变频器的命令源为 Modbus。</translation>
  </message>
  <message>
   <location filename="../../devices/modbus_link.py" />
   <source>The drive on {port} does not answer. Check its cable, address, baud rate and framing, then reconnect.</source>
   <translation>{port} 上的变频器无应答。请检查线缆、地址、波特率和帧格式，然后重新连接。</translation>
  </message>
  <message>
   <location filename="../../devices/serial_port.py" />
   <source>The port {port} cannot be opened. Check its cable, and close any other program using it.</source>
   <translation>无法打开端口 {port}。请检查线缆，并关闭占用它的其他程序。</translation>
  </message>
  <message>
   <location filename="../../formats/atomic.py" />
   <source>{path} cannot be written: {cause}.</source>
   <translation>无法写入 {path}：{cause}。</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} is larger than the limit of {limit} MB.</source>
   <translation>{path} 超过了 {limit} MB 的上限。</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} is an empty file.</source>
   <translation>{path} 是空文件。</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} spans {rows:,} rows and {columns:,} columns; the limits are {most_columns:,} columns and {most_cells:,} cells. Delete any stray cells far from the table.</source>
   <translation>{path} 跨 {rows:,} 行、{columns:,} 列；上限为 {most_columns:,} 列、{most_cells:,} 个单元格。请删除远离表格的零散单元格。</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} is not UTF-8 text (line {line}). Save it as “CSV UTF-8” or as a workbook.</source>
   <translation>{path} 不是 UTF-8 文本（第 {line} 行）。请另存为“CSV UTF-8”或工作簿。</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} has more than {limit:,} rows.</source>
   <translation>{path} 超过 {limit:,} 行。</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} has a line of more than {limit:,} characters.</source>
   <translation>{path} 中有一行超过 {limit:,} 个字符。</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} has a quotation mark that is never closed, from line {line} on.</source>
   <translation>{path} 从第 {line} 行起有未闭合的引号。</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} is protected by a password.</source>
   <translation>{path} 受密码保护。</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} is damaged, or spans more than {limit:,} cells. Delete any stray cells far from the table.</source>
   <translation>{path} 已损坏，或范围超过 {limit:,} 个单元格。请删除远离表格的零散单元格。</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} is damaged, or is not an Excel workbook: {cause}.</source>
   <translation>{path} 已损坏，或不是 Excel 工作簿：{cause}。</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} unpacks to more than {limit} MB.</source>
   <translation>{path} 解压后超过 {limit} MB。</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/columns.py" />
   <source>{path} has no rows of data.</source>
   <translation>{path} 没有数据行。</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/results.py" />
   <source>{path} has no column of grades. Headings such as “Au ppm” or “Cu %” are needed.</source>
   <translation>{path} 没有品位列。需要“Au ppm”或“Cu %”这样的表头。</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/results.py" />
   <source>{path} starts a table with other headings at line {line}. Save each table in a file or sheet of its own.</source>
   <translation>{path} 从第 {line} 行起是另一张表头不同的表。请将每张表单独存为一个文件或工作表。</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/results.py" />
   <source>No column names the samples, so they are named by their lines.</source>
   <translation>没有样品名称列，因此以行号命名。</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/results.py" />
   <source>No grade is above 1 %. In this kind of workbook, cells that are formatted as percentages read a hundred times too low; if there are any, save it as .xlsx.</source>
   <translation>没有高于 1 % 的品位。在这类工作簿中，百分比格式的单元格读出的值只有实际的百分之一；如有这类单元格，请另存为 .xlsx。</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/results.py" />
   <source>Column “{name}” has no result on lines {lines}: “{text}” is not a number.</source>
   <translation>“{name}”列在第 {lines} 行没有结果：“{text}”不是数字。</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/results.py" />
   <source>Column “{name}” holds text, and is left out.</source>
   <translation>“{name}”列是文本，已略去。</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/results.py" />
   <source>Column “{name}” is a partial assay, and is left out.</source>
   <translation>“{name}”列只是部分含量的化验结果，已略去。</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/results.py" />
   <source>{name} holds numbers but has no heading, and is left out.</source>
   <translation>{name} 含有数字但没有表头，已略去。</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/results.py" />
   <source>{path}: the values on lines {lines} have slid into neighbouring columns, so those rows are left out. Move them back under their headings.</source>
   <translation>{path}：第 {lines} 行的数值错位到了相邻列，这些行已略去。请将它们移回各自的表头下。</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/results.py" />
   <source>{path}: lines {lines} hold grades above 100 %, so those rows are left out. Check the units, and that each value is under its heading.</source>
   <translation>{path}：第 {lines} 行的品位超过 100 %，这些行已略去。请检查单位，并确认各数值位于其表头下。</translation>
  </message>
  <message>
   <location filename="../../formats/dates.py" />
   <source>{path}, line {line}: “{text}” is no clear date. Write it as 2026-03-24.</source>
   <translation>{path} 第 {line} 行：“{text}”不是明确的日期。请写成 2026-03-24 的形式。</translation>
  </message>
  <message>
   <location filename="../../formats/model_file.py" />
   <source>{path} is not a benchsort model, or it is damaged.</source>
   <translation>{path} 不是 benchsort 模型，或已损坏。</translation>
  </message>
  <message>
   <location filename="../../formats/model_file.py" />
   <source>{path} was made by a newer benchsort; please upgrade.</source>
   <translation>{path} 由较新版本的 benchsort 生成，请升级。</translation>
  </message>
  <message>
   <location filename="../../formats/model_file.py" />
   <source>{path} is a model for {found}, but one for {wanted} is needed here.</source>
   <translation>{path} 是 {found} 类模型，而此处需要 {wanted} 类模型。</translation>
  </message>
  <message>
   <location filename="../../formats/pictures.py" />
   <source>{path} is not a JPEG, PNG, TIFF or BMP picture.</source>
   <translation>{path} 不是 JPEG、PNG、TIFF 或 BMP 图像。</translation>
  </message>
  <message>
   <location filename="../../formats/tables.py" />
   <source>{path} has no column “{name}”. Its columns are: {names}.</source>
   <translation>{path} 没有“{name}”列。现有的列为：{names}。</translation>
  </message>
  <message>
   <location filename="../../formats/tables.py" />
   <source>{path}, line {line}: “{text}” in column “{name}” is not a number.</source>
   <translation>{path} 第 {line} 行：“{name}”列中的“{text}”不是数字。</translation>
  </message>
  <message>
   <location filename="../../formats/tables.py" />
   <source>{path}, line {line}: “{text}” in column “{name}” could be a decimal or thousands. Write the numbers with a decimal point and no thousands marks.</source>
   <translation>{path} 第 {line} 行：“{name}”列中的“{text}”既可能是小数，也可能带千位分隔符。请使用小数点，不要加千位分隔符。</translation>
  </message>
  <message>
   <location filename="../../formats/tables.py" />
   <source>{path} has no sheet “{sheet}”. Its sheets are: {names}.</source>
   <translation>{path} 没有工作表“{sheet}”。现有的工作表为：{names}。</translation>
  </message>
  <message>
   <location filename="../../formats/tables.py" />
   <source>{path}, line {line} has more cells than the headings. A value that holds “{separator}” needs quotation marks.</source>
   <translation>{path} 第 {line} 行的单元格多于表头。含有“{separator}”的值需加引号。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/bag_labels.py" />
   <source>{name} needs a sample ID for its label.</source>
   <translation>{name} 需要样品编号才能打印标签。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/bag_labels.py" />
   <source>Bag labels</source>
   <translation>样袋标签</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/bag_labels.py" />
   <source>The labels cannot be printed. Check the printer, or the file's folder.</source>
   <translation>无法打印标签。请检查打印机或文件所在的文件夹。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/bag_labels.py" />
   <source>{mass:g} g</source>
   <translation>{mass:g} g</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/bag_labels.py" />
   <source>SIMULATED</source>
   <translation>模拟</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>Which rocks to show</source>
   <translation>显示哪些石块</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>Search (Ctrl+F)</source>
   <translation>搜索 (Ctrl+F)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>Sample ID, group, notes or file name</source>
   <translation>样品编号、分组、备注或文件名</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>All rocks</source>
   <translation>全部石块</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>Untagged</source>
   <translation>未标注</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>Most informative first</source>
   <translation>信息量大的优先</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>Tags the model disputes</source>
   <translation>模型有异议的标注</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>Painted</source>
   <translation>已涂画</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>Tag some rocks and train a model first.</source>
   <translation>请先标注一些石块并训练模型。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>The model is going through the rocks…</source>
   <translation>模型正在逐一查看石块…</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>The model disputes no tag.</source>
   <translation>模型对所有标注均无异议。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>Every rock is tagged. Train a model next.</source>
   <translation>所有石块均已标注。下一步请训练模型。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>No rocks match. Choose another filter or search.</source>
   <translation>没有符合条件的石块。请更换筛选或搜索条件。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>{tagged} of {total} rock(s) tagged</source>
   <translation>已标注 {tagged} 块，共 {total} 块</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>{count} still to judge</source>
   <translation>还有 {count} 块待判别</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>{count} shown</source>
   <translation>显示 {count} 块</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Number &amp;automatically</source>
   <translation>自动编号(&amp;A)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Bag &amp;label…</source>
   <translation>样袋标签(&amp;L)…</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>This is the &amp;previous rock again: merge</source>
   <translation>这仍是上一块：合并(&amp;P)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Go on &amp;without the missing sides</source>
   <translation>跳过缺少的面并继续(&amp;W)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Capture {name}</source>
   <translation>采集 {name}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Capture by ID</source>
   <translation>按编号采集</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>{name} was captured before. Check that it is this rock.</source>
   <translation>{name} 之前已采集过。请确认是同一块。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Weigh {name}</source>
   <translation>称量 {name}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Merge {count} rocks</source>
   <translation>合并 {count} 块石块</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Halted. {reason}</source>
   <translation>已暂停。{reason}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Go on (Enter)</source>
   <translation>继续 (Enter)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Scan or type the next rock's ID.</source>
   <translation>请扫描或输入下一块的编号。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Begin (Enter)</source>
   <translation>开始 (Enter)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Weigh {name} and bag it.</source>
   <translation>请称量 {name} 并装袋。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Next rock (Enter)</source>
   <translation>下一块 (Enter)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Show the camera side {side} of {name}.</source>
   <translation>请将 {name} 的 {side} 面朝向相机。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Capture (Enter)</source>
   <translation>采集 (Enter)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Mend</source>
   <translation>修正</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Sides</source>
   <translation>面数</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Sample ID</source>
   <translation>样品编号</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Dry mass, g</source>
   <translation>干质量，g</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>Dry</source>
   <translation>干</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>Wet</source>
   <translation>湿</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>Start the belt and feed the rocks. Each is kept as it passes.</source>
   <translation>请启动皮带并给料。每块石块经过时都会保存。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>Capture the rocks that lie in &amp;view</source>
   <translation>采集视野中的石块(&amp;V)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>No rock is in view.</source>
   <translation>视野中没有石块。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>{count} captured</source>
   <translation>已采集 {count} 块</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>{count} cut by the edge and left out</source>
   <translation>{count} 块被画面边缘截断，已略去</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>Leave untagged</source>
   <translation>不标注</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>&amp;Every rock</source>
   <translation>每块石块(&amp;E)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>By sample &amp;ID</source>
   <translation>按样品编号(&amp;I)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>Ta&amp;g all that passes as</source>
   <translation>将经过的石块标注为(&amp;G)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>The rock&amp;s are</source>
   <translation>石块状态(&amp;S)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>Capture a rock</source>
   <translation>采集石块</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/class_bar.py" />
   <source>{key}  {name} ({count})</source>
   <translation>{key}  {name} ({count})</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>A group is never split between training and testing.</source>
   <translation>同一分组不会被拆分到训练集和测试集两边。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>Not known</source>
   <translation>未知</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>Sample &amp;ID</source>
   <translation>样品编号(&amp;I)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>&amp;Mass, g</source>
   <translation>质量，g(&amp;M)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>&amp;Group</source>
   <translation>分组(&amp;G)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>&amp;Notes</source>
   <translation>备注(&amp;N)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>&amp;Surface</source>
   <translation>表面(&amp;S)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>{count} rocks selected</source>
   <translation>已选 {count} 块石块</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>Describe {name}</source>
   <translation>编辑 {name} 的信息</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>Another rock has this ID. If they are one rock, select both and merge.</source>
   <translation>另一块石块已使用此编号。如果是同一块，请同时选中并合并。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>Simulated</source>
   <translation>模拟</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>From the camera</source>
   <translation>来自相机</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>Taken {time:%Y-%m-%d %H:%M}</source>
   <translation>拍摄于 {time:%Y-%m-%d %H:%M}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>Mark as wet or dry</source>
   <translation>标记干湿</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/editor.py" />
   <source>No rock is found here. Draw it with Outline (F4).</source>
   <translation>此处未找到石块。请用“轮廓”(F4) 画出。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/editor.py" />
   <source>Paint {name}</source>
   <translation>涂画 {name}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/editor.py" />
   <source>Outline {name}</source>
   <translation>勾画 {name} 的轮廓</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/editor.py" />
   <source>Split {name}</source>
   <translation>拆分 {name}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/editor.py" />
   <source>Add a rock</source>
   <translation>添加石块</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/gallery.py" />
   <source>Rocks</source>
   <translation>石块</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/gallery.py" />
   <source>Unreadable</source>
   <translation>无法读取</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/gallery.py" />
   <source>Unknown</source>
   <translation>未知</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/gallery.py" />
   <source>{name}?</source>
   <translation>{name}？</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/live_feed.py" />
   <source>▶ Start the &amp;belt</source>
   <translation>▶ 启动皮带(&amp;B)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/live_feed.py" />
   <source>St&amp;op</source>
   <translation>停止(&amp;O)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/live_feed.py" />
   <source>Reconnect</source>
   <translation>重新连接</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/live_feed.py" />
   <source> m/s</source>
   <translation> m/s</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/live_feed.py" />
   <source>Belt speed</source>
   <translation>皮带速度</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/live_feed.py" />
   <source>No camera is connected. Choose one in Sort.</source>
   <translation>未连接相机。请在“分选”中选择。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/live_feed.py" />
   <source>The belt is sorting. Stop it to capture.</source>
   <translation>皮带正在分选。停止后才能采集。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/live_feed.py" />
   <source>Capturing. The valves are off.</source>
   <translation>正在采集。阀已关闭。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/live_feed.py" />
   <source>Connecting…</source>
   <translation>正在连接…</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/live_feed.py" />
   <source>No picture yet. The camera is chosen in Sort.</source>
   <translation>尚无图像。相机在“分选”中选择。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/mass_field.py" />
   <source>“{text}” is not a mass in grams, such as {example}.</source>
   <translation>“{text}”不是以克计的质量，例如 {example}。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>&amp;Merge into one rock</source>
   <translation>合并为一块(&amp;M)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Make this view a &amp;rock of its own</source>
   <translation>将此视图独立为一块石块(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Propose out&amp;lines for all rocks in the picture</source>
   <translation>为图中所有石块生成轮廓(&amp;L)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Go back to the automatic &amp;outline</source>
   <translation>恢复自动轮廓(&amp;O)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>&amp;Wipe the paint</source>
   <translation>清除涂画(&amp;W)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>&amp;Clear the tag</source>
   <translation>清除标注(&amp;C)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>&amp;Print bag labels…</source>
   <translation>打印样袋标签(&amp;P)…</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Remove this &amp;view</source>
   <translation>移除此视图(&amp;V)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Remove the &amp;selected rocks</source>
   <translation>移除所选石块(&amp;S)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Detach a view</source>
   <translation>分离视图</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Proposing outlines</source>
   <translation>正在生成轮廓</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Outlined {count} more rock(s).</source>
   <translation>又勾画了 {count} 块石块的轮廓。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Propose outlines</source>
   <translation>生成轮廓</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Reset the outline</source>
   <translation>重置轮廓</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Wipe the paint</source>
   <translation>清除涂画</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Remove a view</source>
   <translation>移除视图</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Remove {count} rock(s)</source>
   <translation>移除 {count} 块石块</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Removed {count} rock(s). Undo brings (it|them) back.</source>
   <translation>已移除 {count} 块石块。撤销可恢复。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/side_buttons.py" />
   <source>Side {side}</source>
   <translation>{side} 面</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/side_strip.py" />
   <source>Retake {side}</source>
   <translation>重拍 {side}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/side_strip.py" />
   <source>Waiting for {side}</source>
   <translation>等待 {side}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/suggestion_card.py" />
   <source>The model suggests</source>
   <translation>模型建议</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/suggestion_card.py" />
   <source>Accept (Space)</source>
   <translation>接受（空格）</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/suggestion_card.py" />
   <source>Train a model…</source>
   <translation>训练模型…</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/suggestion_card.py" />
   <source>Tag a few rocks of each class, then train a model.</source>
   <translation>每个类别标注几块石块，然后训练模型。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/suggestion_card.py" />
   <source>{name} {share:.0%}</source>
   <translation>{name} {share:.0%}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/suggestion_card.py" />
   <source>Unlike any rock that it was trained on.</source>
   <translation>与训练时见过的石块都不像。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/suggestion_card.py" />
   <source>It disputes the tag: {shares}</source>
   <translation>模型对标注有异议：{shares}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>&amp;Define the classes to tag with…</source>
   <translation>定义用于标注的类别(&amp;D)…</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>Tag as {name}</source>
   <translation>标注为 {name}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>Clear the tag</source>
   <translation>清除标注</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>Accept the suggestion</source>
   <translation>接受建议</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>It finds no rock to judge.</source>
   <translation>未找到可判别的石块。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>Shift+arrows</source>
   <translation>Shift+方向键</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>Select several</source>
   <translation>多选</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>Comma, full stop</source>
   <translation>逗号、句号</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>Turn it over</source>
   <translation>翻面</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>Backspace</source>
   <translation>退格键</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>F2 to F6</source>
   <translation>F2 至 F6</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>The tools</source>
   <translation>工具</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Tag</source>
   <translation>标注</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Look at the rock and tag it</source>
   <translation>查看石块并标注</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Paint</source>
   <translation>涂画</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Mark the classes within a mixed rock</source>
   <translation>在连生的石块上标出各类别</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Outline</source>
   <translation>轮廓</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Add to the rock's outline, or take from it</source>
   <translation>增补或削减石块轮廓</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Add rock</source>
   <translation>添加石块</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Outline another rock in this picture</source>
   <translation>勾画此图中另一块石块</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Split</source>
   <translation>拆分</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Cut two touching rocks apart</source>
   <translation>分开两块相互接触的石块</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Outline every rock in this picture (Ctrl+L)</source>
   <translation>勾画此图中所有石块 (Ctrl+L)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Pen</source>
   <translation>画笔</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Brush</source>
   <translation>笔刷</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Polygon</source>
   <translation>多边形</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Tiles</source>
   <translation>图块</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source> px</source>
   <translation> px</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>The brush's width; [ and ] change it</source>
   <translation>笔刷宽度；用 [ 和 ] 调整</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Click the corners, and double-click to close.</source>
   <translation>单击各顶点，双击闭合。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Drag to draw.</source>
   <translation>拖动即可绘制。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>The right button or Shift erases.</source>
   <translation>右键或 Shift 可擦除。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Press a class's key to tag the rock and move on. The wheel zooms.</source>
   <translation>按类别的快捷键即可标注并转到下一块。滚轮可缩放。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Choose a class below.</source>
   <translation>请在下方选择类别。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Drag a line right across the rock.</source>
   <translation>拖出一条贯穿石块的线。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>No rocks yet</source>
   <translation>尚无石块</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>Drop photographs or folders on this window, or capture rocks from the belt.</source>
   <translation>将照片或文件夹拖到此窗口，或从皮带上采集石块。</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>Import photographs…</source>
   <translation>导入照片…</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>Capture from the belt</source>
   <translation>从皮带采集</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>&amp;Tag rocks</source>
   <translation>标注石块(&amp;T)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>&amp;Capture</source>
   <translation>采集(&amp;C)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>Undo</source>
   <translation>撤销</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>Redo</source>
   <translation>重做</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>&amp;Rock</source>
   <translation>石块(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>Import…</source>
   <translation>导入…</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>Classes…</source>
   <translation>类别…</translation>
  </message>
  <message>
   <location filename="../../gui/application.py" />
   <source>The window needs a font. On Debian or Ubuntu, run: sudo apt install fonts-dejavu-core</source>
   <translation>窗口需要字体。在 Debian 或 Ubuntu 上请运行：sudo apt install fonts-dejavu-core</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>not set</source>
   <translation>未设置</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Prices and costs</source>
   <translation>价格与成本</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Currency</source>
   <translation>货币</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>{metal} price</source>
   <translation>{metal} 价格</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Plant recovery</source>
   <translation>选厂回收率</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Processing cost</source>
   <translation>选矿成本</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Sorting cost</source>
   <translation>分选成本</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Classes in the mine's feed, by mass</source>
   <translation>矿山原矿中各类别的质量占比</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Unsorted fines, sent to the plant</source>
   <translation>未经分选、直接入厂的细粒</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Of feed mass</source>
   <translation>占原矿质量</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>as the rocks</source>
   <translation>同石块</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Size fractions</source>
   <translation>粒级</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Split at (mm)</source>
   <translation>分级粒度 (mm)</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Split the sizes at no more than {most} places.</source>
   <translation>分级粒度最多 {most} 个。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Run</source>
   <translation>批次</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Import a certificate…</source>
   <translation>导入化验单…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Weigh each bin dry, and send it to the laboratory under its sample ID. Its assay finds it when you import the certificate.</source>
   <translation>称量每个料箱的干质量，并按样品编号送化验室。导入化验单时会自动对应。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Dry mass</source>
   <translation>干质量</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Assay</source>
   <translation>化验结果</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>not weighed</source>
   <translation>未称量</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Ore bin</source>
   <translation>矿石箱</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Waste bin</source>
   <translation>废石箱</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Predicted and actual</source>
   <translation>预测与实际</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Enter both masses to set predicted beside actual.</source>
   <translation>输入两个质量后即可对比预测与实际。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>No run yet</source>
   <translation>尚无批次</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Sort a batch of rocks. The assays of its two bins then test the prediction.</source>
   <translation>先分选一批石块，再用两个料箱的化验结果检验预测。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Go to Sort</source>
   <translation>转到“分选”</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Run {number}, {time:%Y-%m-%d %H:%M}, {rocks} rock(s)</source>
   <translation>批次 {number}，{time:%Y-%m-%d %H:%M}，{rocks} 块</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Comparing the bins</source>
   <translation>正在对比料箱</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>None yet</source>
   <translation>暂无</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Certificates</source>
   <translation>化验单</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Import a laboratory's results from a CSV or Excel file.</source>
   <translation>从 CSV 或 Excel 文件导入化验室的结果。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Results that match no rock</source>
   <translation>没有对应石块的结果</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Every result has its rock.</source>
   <translation>每个结果都有对应的石块。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Quality control</source>
   <translation>质量控制</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>No blank, standard or duplicate has come back. A sample sheet inserts them.</source>
   <translation>尚未收到空白样、标准样或重复样的结果。送样单会插入这些样品。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Superseded results</source>
   <translation>被取代的结果</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>No result has been reissued.</source>
   <translation>没有重新出具的结果。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Remove…</source>
   <translation>移除…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Match by file name</source>
   <translation>按文件名对应</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Reading the assays</source>
   <translation>正在读取化验结果</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Remove this certificate's results? Any that it superseded will count again.</source>
   <translation>移除此化验单的结果？被它取代的结果将重新生效。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Remove</source>
   <translation>移除</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>{count} rocks have the ID {name}.</source>
   <translation>有 {count} 块石块的编号是 {name}。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Sample</source>
   <translation>样品</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Why</source>
   <translation>原因</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Type its rock's ID</source>
   <translation>输入对应石块的编号</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Certificate</source>
   <translation>化验单</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>Column</source>
   <translation>列</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>First values</source>
   <translation>前几个值</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>Read as</source>
   <translation>识别为</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>Unit</source>
   <translation>单位</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>Use</source>
   <translation>用途</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>Columns</source>
   <translation>列</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>Fills gaps</source>
   <translation>补缺</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>Leads</source>
   <translation>优先</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>Used</source>
   <translation>已使用</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>Left out</source>
   <translation>已略去</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>No numbers</source>
   <translation>无数字</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>Needs a unit</source>
   <translation>缺少单位</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>Threshold</source>
   <translation>阈值</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>This sample only</source>
   <translation>仅限此样品</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>Size fraction</source>
   <translation>粒级</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>Present vote</source>
   <translation>当前表决规则</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>Sort at this point</source>
   <translation>按此点分选</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>Sort at the best point</source>
   <translation>按最佳点分选</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>Mass balance</source>
   <translation>质量平衡</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>All sizes, {count} rock(s)</source>
   <translation>全部粒级，{count} 块</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>{name}, {count} rock(s)</source>
   <translation>{name}，{count} 块</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>Present vote. {vote}</source>
   <translation>当前表决规则。{vote}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>From held-out predictions, with 95 % intervals.</source>
   <translation>基于对留出石块的预测，附 95 % 置信区间。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Send to the laboratory</source>
   <translation>送化验室</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Assaying destroys a rock. Of {count} without an assay, {ready} (is|are) ready to go.</source>
   <translation>化验会破坏石块。{count} 块未化验的石块中，有 {ready} 块可以送出。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Rocks that are not ready</source>
   <translation>尚未就绪的石块</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Each has a sharp view, a tag, a mass and a unique ID.</source>
   <translation>每块都有清晰视图、标注、质量和唯一编号。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Rock</source>
   <translation>石块</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Still lacks</source>
   <translation>尚缺</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Send these too, if they have a unique ID</source>
   <translation>这些石块若有唯一编号，也一并送出</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Rocks to each blank, standard and duplicate</source>
   <translation>每组空白样、标准样和重复样对应的石块数</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Such as OREAS 602</source>
   <translation>例如 OREAS 602</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Standard</source>
   <translation>标准样</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>not known</source>
   <translation>未知</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Its certified {metal}</source>
   <translation>{metal} 标准值</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Save the sample sheet</source>
   <translation>保存送样单</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>CSV files (*.csv)</source>
   <translation>CSV 文件 (*.csv)</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>{path}: {rocks} rock(s), {controls} control(s).</source>
   <translation>{path}：{rocks} 块石块，{controls} 个质控样。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Save a sheet of {count} rock(s)…</source>
   <translation>保存 {count} 块石块的送样单…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/evaluating.py" />
   <source>Evaluating the model</source>
   <translation>正在评估模型</translation>
  </message>
  <message>
   <location filename="../../gui/assays/fields.py" />
   <source>Tables ({patterns})</source>
   <translation>表格 ({patterns})</translation>
  </message>
  <message>
   <location filename="../../gui/assays/fields.py" />
   <source>“{text}” is not a number above zero.</source>
   <translation>“{text}”不是大于零的数。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/importing.py" />
   <source>Import a certificate</source>
   <translation>导入化验单</translation>
  </message>
  <message>
   <location filename="../../gui/assays/importing.py" />
   <source>Reading {name}</source>
   <translation>正在读取 {name}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/importing.py" />
   <source>Import masses</source>
   <translation>导入质量</translation>
  </message>
  <message>
   <location filename="../../gui/assays/importing.py" />
   <source>Importing {name}</source>
   <translation>正在导入 {name}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/importing.py" />
   <source>The table gives no unit</source>
   <translation>表中未给出单位</translation>
  </message>
  <message>
   <location filename="../../gui/assays/importing.py" />
   <source>Import</source>
   <translation>导入</translation>
  </message>
  <message>
   <location filename="../../gui/assays/importing.py" />
   <source>The masses are in</source>
   <translation>质量单位为</translation>
  </message>
  <message>
   <location filename="../../gui/assays/importing.py" />
   <source>Importing masses</source>
   <translation>正在导入质量</translation>
  </message>
  <message>
   <location filename="../../gui/assays/importing.py" />
   <source>Set the mass of {count} rock(s).</source>
   <translation>已设置 {count} 块石块的质量。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/importing.py" />
   <source>Not matched to a rock: {names}.</source>
   <translation>没有对应的石块：{names}。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/preview.py" />
   <source>Import {name}</source>
   <translation>导入 {name}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/preview.py" />
   <source>Sheet</source>
   <translation>工作表</translation>
  </message>
  <message>
   <location filename="../../gui/assays/preview.py" />
   <source>Results</source>
   <translation>结果</translation>
  </message>
  <message>
   <location filename="../../gui/assays/preview.py" />
   <source>The grades in g/t will show here.</source>
   <translation>此处将显示品位 (g/t)。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/preview.py" />
   <source>Choose…</source>
   <translation>选择…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/preview.py" />
   <source>Leave them out</source>
   <translation>略去这些列</translation>
  </message>
  <message>
   <location filename="../../gui/assays/preview.py" />
   <source>All columns that lack a unit are in</source>
   <translation>所有缺少单位的列均为</translation>
  </message>
  <message>
   <location filename="../../gui/assays/preview.py" />
   <source>I have checked those lines: each value is under its heading</source>
   <translation>我已核对这些行：各数值都在其表头下</translation>
  </message>
  <message>
   <location filename="../../gui/assays/preview.py" />
   <source>Import {count:,} result(s)</source>
   <translation>导入 {count:,} 个结果</translation>
  </message>
  <message>
   <location filename="../../gui/assays/preview.py" />
   <source>The file gives no unit for {names}. Choose each column's unit.</source>
   <translation>文件未给出 {names} 的单位。请为每列选择单位。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/recovery_tab.py" />
   <source>Working out the curves…</source>
   <translation>正在计算曲线…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/recovery_tab.py" />
   <source>Go to Train</source>
   <translation>转到“训练”</translation>
  </message>
  <message>
   <location filename="../../gui/assays/recovery_tab.py" />
   <source>Evaluate now</source>
   <translation>立即评估</translation>
  </message>
  <message>
   <location filename="../../gui/assays/recovery_tab.py" />
   <source>Reading the assayed rocks</source>
   <translation>正在读取已化验的石块</translation>
  </message>
  <message>
   <location filename="../../gui/assays/recovery_tab.py" />
   <source>No grade-recovery curve yet</source>
   <translation>尚无品位-回收率曲线</translation>
  </message>
  <message>
   <location filename="../../gui/assays/recovery_tab.py" />
   <source>The model is still loading. Try again in a moment.</source>
   <translation>模型仍在加载。请稍后再试。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/recovery_tab.py" />
   <source>The belt now sorts by this vote. {vote}.</source>
   <translation>皮带现按此表决规则分选。{vote}。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Add rocks in Annotate, and give each a sample ID.</source>
   <translation>请在“标注”中添加石块，并为每块指定样品编号。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Import masses…</source>
   <translation>导入质量…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Send to the laboratory…</source>
   <translation>送化验室…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Each metal with its worth in the first, as in Cu + 0.35 × Zn</source>
   <translation>各金属及其折算为第一种金属的系数，如 Cu + 0.35 × Zn</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Unit of grades</source>
   <translation>品位单位</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Equivalent grade</source>
   <translation>当量品位</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Cut-off</source>
   <translation>边界品位</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Grades by class</source>
   <translation>各类别的品位</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Grade by class, with the cut-off dashed</source>
   <translation>各类别的品位，虚线为边界品位</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>No rock has {name} yet</source>
   <translation>尚无石块有 {name} 品位</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Import a certificate with {metals}, or name other metals above.</source>
   <translation>请导入含 {metals} 的化验单，或在上方改用其他金属。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Checking the rocks</source>
   <translation>正在检查石块</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>No rock is waiting for an assay.</source>
   <translation>没有等待化验的石块。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>{assayed:,} of {rocks:,} rocks are assayed. Select a mass and type to change it.</source>
   <translation>{rocks:,} 块石块中已化验 {assayed:,} 块。选中质量后直接输入即可修改。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/adoption_bar.py" />
   <source>Label the project's rocks</source>
   <translation>标记项目中的石块</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/adoption_bar.py" />
   <source>Return to the cut-off</source>
   <translation>改回边界品位</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/adoption_bar.py" />
   <source>The cut-off labels the assayed rocks for training from assays.</source>
   <translation>按化验结果训练时，以边界品位标记已化验的石块。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/adoption_bar.py" />
   <source>These rules label the assayed rocks for training from assays.</source>
   <translation>按化验结果训练时，以这些规则标记已化验的石块。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/adoption_bar.py" />
   <source>Earlier rules, from {table}, label the assayed rocks.</source>
   <translation>已化验的石块由先前来自 {table} 的规则标记。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/adoption_bar.py" />
   <source>Labelling the rocks</source>
   <translation>正在标记石块</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/adoption_bar.py" />
   <source>Rocks labelled: {summary} Train the recipe tiles-assay to sort by them.</source>
   <translation>石块已标记：{summary}训练 tiles-assay 方案即可据此分选。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>Marked</source>
   <translation>已标记</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>The rules say</source>
   <translation>规则判定</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>Ore</source>
   <translation>矿石</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>Undecided</source>
   <translation>未判定</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>Ore, rule {number}</source>
   <translation>矿石，规则 {number}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>Waste, rule {number}</source>
   <translation>废石，规则 {number}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>The table</source>
   <translation>表格</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>Mark as ore</source>
   <translation>标记为矿石</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>Unmark</source>
   <translation>取消标记</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>Marked as known ore: {count:,}</source>
   <translation>已标记为已知矿石：{count:,}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>Select rows that you know to be ore. A heading sorts them.</source>
   <translation>请选择确知为矿石的行。单击表头可排序。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rules_page.py" />
   <source>Rules</source>
   <translation>规则</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rules_page.py" />
   <source>Learned from {table}. A row may meet several rules, but they always agree.</source>
   <translation>学习自 {table}。一行可能符合多条规则，但结论总是一致。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rules_page.py" />
   <source>Rule</source>
   <translation>规则</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rules_page.py" />
   <source>Rows</source>
   <translation>行数</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rules_page.py" />
   <source>Known ore</source>
   <translation>已知矿石</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rules_page.py" />
   <source>Known waste</source>
   <translation>已知废石</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rules_page.py" />
   <source>{number}. {rule}</source>
   <translation>{number}. {rule}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Scores</source>
   <translation>评分</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Confusion matrix</source>
   <translation>混淆矩阵</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Method</source>
   <translation>方法</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Confusion matrix and KS curve of</source>
   <translation>混淆矩阵和 KS 曲线：</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Ore called ore, %</source>
   <translation>矿石判为矿石，%</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Waste called ore, %</source>
   <translation>废石判为矿石，%</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Known ore called ore, %</source>
   <translation>已知矿石判为矿石，%</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Unlabelled called ore, %</source>
   <translation>未标记判为矿石，%</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>ROC</source>
   <translation>ROC</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Called ore</source>
   <translation>判为矿石</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Called waste</source>
   <translation>判为废石</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Waste</source>
   <translation>废石</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Unlabelled</source>
   <translation>未标记</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>KS {ks:.3f}</source>
   <translation>KS {ks:.3f}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>KS</source>
   <translation>KS</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Ore score</source>
   <translation>矿石得分</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Rows below the score, %</source>
   <translation>低于该得分的行，%</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>1 or yes</source>
   <translation>1 或是</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>The values that mean ore, with commas; * is any text.</source>
   <translation>表示矿石的值，用逗号分隔；* 代表任意文本。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>The rest is unknown, not waste</source>
   <translation>其余为未知，而非废石</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Columns to learn from</source>
   <translation>用于学习的列</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Derive the iron-ore ratios</source>
   <translation>推算铁矿石比值</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>TFe, MFe/TFe, TFe/FeO and MFe/(TFe-siFe-sFe-cFe)</source>
   <translation>TFe、MFe/TFe、TFe/FeO 和 MFe/(TFe-siFe-sFe-cFe)</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Z-score</source>
   <translation>Z 分数</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Min-max</source>
   <translation>最小-最大</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Powers of ten</source>
   <translation>小数定标</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>For the SVM alone. Rules are always in the table's units.</source>
   <translation>仅用于 SVM。规则始终使用表中的单位。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Rules are scored on holes that they never saw.</source>
   <translation>规则在从未见过的钻孔上评分。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>A column of 1 and 0 that is scored against but never learned.</source>
   <translation>由 1 和 0 组成的列，只用于评分，不用于学习。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Ore is</source>
   <translation>矿石为</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Hold out by</source>
   <translation>留出依据</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Score against</source>
   <translation>评分依据</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Scaling</source>
   <translation>归一化</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Most rules</source>
   <translation>规则数上限</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>The rows that I mark</source>
   <translation>我标记的行</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Single rows</source>
   <translation>单独的行</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>The known ore</source>
   <translation>已知矿石</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Save the rules…</source>
   <translation>保存规则…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Export with is_ore…</source>
   <translation>导出并附 is_ore…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Learn the rules</source>
   <translation>学习规则</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Table</source>
   <translation>表格</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Tree</source>
   <translation>决策树</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Reading the table</source>
   <translation>正在读取表格</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Choose the column that holds the known ore, or mark its rows.</source>
   <translation>请选择标明已知矿石的列，或标记相应的行。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Learning ore rules</source>
   <translation>正在学习矿石规则</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Exporting</source>
   <translation>正在导出</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Learn readable ore rules from assays</source>
   <translation>从化验结果学习易读的矿石规则</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Open a table of assays in which some rows are known to be ore. The rest need no label. You get short rules in the table's own units, to check and to apply.</source>
   <translation>请打开一张化验表，其中部分行已知为矿石，其余无需标记。您将得到使用表中单位的简短规则，便于核对和应用。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Open a table…</source>
   <translation>打开表格…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Use the project's assays</source>
   <translation>使用项目的化验结果</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Open saved rules…</source>
   <translation>打开已保存的规则…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>{name}: {rows:,} row(s)</source>
   <translation>{name}：{rows:,} 行</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Open a table to apply these rules to it.</source>
   <translation>请打开一张表格以应用这些规则。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>The rules do not apply to this table. {cause}</source>
   <translation>规则不适用于此表。{cause}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Open a table of assays</source>
   <translation>打开化验表</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Open saved rules</source>
   <translation>打开已保存的规则</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Save the rules</source>
   <translation>保存规则</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Export</source>
   <translation>导出</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Saved {path}.</source>
   <translation>已保存 {path}。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Ore rules (*{suffix})</source>
   <translation>矿石规则 (*{suffix})</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tree_page.py" />
   <source>Each box shows the share of its rows that is ore, known or inferred.</source>
   <translation>每个方框显示其中已知或推断为矿石的行的占比。</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tree_page.py" />
   <source>Save the picture…</source>
   <translation>保存图片…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tree_page.py" />
   <source>Save the picture</source>
   <translation>保存图片</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tree_page.py" />
   <source>PNG pictures (*.png)</source>
   <translation>PNG 图片 (*.png)</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tree_picture.py" />
   <source>The decision tree</source>
   <translation>决策树</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tree_picture.py" />
   <source>{share:.0%} of {rows:,}</source>
   <translation>{rows:,} 行的 {share:.0%}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tree_picture.py" />
   <source>yes</source>
   <translation>是</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tree_picture.py" />
   <source>no</source>
   <translation>否</translation>
  </message>
  <message>
   <location filename="../../gui/assays/workspace.py" />
   <source>Rocks and grades</source>
   <translation>石块与品位</translation>
  </message>
  <message>
   <location filename="../../gui/assays/workspace.py" />
   <source>Grade-recovery and value</source>
   <translation>品位-回收率与价值</translation>
  </message>
  <message>
   <location filename="../../gui/assays/workspace.py" />
   <source>Bins</source>
   <translation>料箱</translation>
  </message>
  <message>
   <location filename="../../gui/assays/workspace.py" />
   <source>Ore rules</source>
   <translation>矿石规则</translation>
  </message>
  <message>
   <location filename="../../gui/desktop.py" />
   <source>The window needs the system library {library}. On Debian or Ubuntu, run: sudo apt install {package} (the README lists all the packages).</source>
   <translation>窗口需要系统库 {library}。在 Debian 或 Ubuntu 上请运行：sudo apt install {package}（README 列出了全部软件包）。</translation>
  </message>
  <message>
   <location filename="../../gui/desktop.py" />
   <source>The window cannot open with QT_QPA_PLATFORM={platform}: {cause}</source>
   <translation>QT_QPA_PLATFORM={platform} 时无法打开窗口：{cause}</translation>
  </message>
  <message>
   <location filename="../../gui/desktop.py" />
   <source>The window cannot reach the display {display}.</source>
   <translation>窗口无法连接显示器 {display}。</translation>
  </message>
  <message>
   <location filename="../../gui/desktop.py" />
   <source>There is no display for the window. Start benchsort on a desktop, or use a command that needs none; see benchsort --help.</source>
   <translation>没有可显示窗口的屏幕。请在桌面环境中启动 benchsort，或使用无需屏幕的命令；参见 benchsort --help。</translation>
  </message>
  <message>
   <location filename="../../gui/device_names.py" />
   <source>Virtual bench</source>
   <translation>虚拟试验台</translation>
  </message>
  <message>
   <location filename="../../gui/device_names.py" />
   <source>Virtual controller</source>
   <translation>虚拟控制器</translation>
  </message>
  <message>
   <location filename="../../gui/device_names.py" />
   <source>Run by hand</source>
   <translation>手动控制</translation>
  </message>
  <message>
   <location filename="../../gui/help/about.py" />
   <source>About benchsort</source>
   <translation>关于 benchsort</translation>
  </message>
  <message>
   <location filename="../../gui/help/about.py" />
   <source>Camera ore sorting for a laboratory bench.

It uses Qt {version} under the GNU Lesser General Public License 3, and other libraries under their own licences.</source>
   <translation>用于实验室试验台的图像矿石分选。

本程序依据 GNU Lesser General Public License 3 使用 Qt {version}，并依据各自的许可证使用其他库。</translation>
  </message>
  <message>
   <location filename="../../gui/help/about.py" />
   <source>Close</source>
   <translation>关闭</translation>
  </message>
  <message>
   <location filename="../../gui/help/about.py" />
   <source>Show the licences</source>
   <translation>显示许可证</translation>
  </message>
  <message>
   <location filename="../../gui/help/diagnostics.py" />
   <source>Save diagnostics</source>
   <translation>保存诊断信息</translation>
  </message>
  <message>
   <location filename="../../gui/help/diagnostics.py" />
   <source>ZIP files (*.zip)</source>
   <translation>ZIP 文件 (*.zip)</translation>
  </message>
  <message>
   <location filename="../../gui/help/fault_dialog.py" />
   <source>benchsort has stopped the belt and shut the valves. If you run the belt by hand, stop it now.

What was saved is safe, and you can go on. If it happens again, save the diagnostics for whoever looks after benchsort. They hold logs, versions and bench settings, and no pictures or assays.</source>
   <translation>benchsort 已停止皮带并关闭各阀。如果皮带为手动控制，请立即停止。

已保存的内容完好，您可以继续工作。如果再次发生，请保存诊断信息并交给 benchsort 的维护人员。其中只有日志、版本和试验台设置，不含图像或化验结果。</translation>
  </message>
  <message>
   <location filename="../../gui/help/fault_dialog.py" />
   <source>Save diagnostics…</source>
   <translation>保存诊断信息…</translation>
  </message>
  <message>
   <location filename="../../gui/help/fault_dialog.py" />
   <source>Something went wrong in benchsort</source>
   <translation>benchsort 出现了问题</translation>
  </message>
  <message>
   <location filename="../../gui/help/fault_dialog.py" />
   <source>The diagnostics are in {path}.</source>
   <translation>诊断信息已保存到 {path}。</translation>
  </message>
  <message>
   <location filename="../../gui/help/manual_window.py" />
   <source>benchsort manual</source>
   <translation>benchsort 手册</translation>
  </message>
  <message>
   <location filename="../../gui/help/manual_window.py" />
   <source>Search the manual, in English</source>
   <translation>搜索手册（英文）</translation>
  </message>
  <message>
   <location filename="../../gui/help/manual_window.py" />
   <source>Contents</source>
   <translation>目录</translation>
  </message>
  <message>
   <location filename="../../gui/help/manual_window.py" />
   <source>Back</source>
   <translation>后退</translation>
  </message>
  <message>
   <location filename="../../gui/help/manual_window.py" />
   <source>Forward</source>
   <translation>前进</translation>
  </message>
  <message>
   <location filename="../../gui/help/manual_window.py" />
   <source>Nothing found. Try fewer words.</source>
   <translation>未找到结果。请减少关键词再试。</translation>
  </message>
  <message>
   <location filename="../../gui/help/menu.py" />
   <source>Help on this &amp;workspace</source>
   <translation>本工作区的帮助(&amp;W)</translation>
  </message>
  <message>
   <location filename="../../gui/help/menu.py" />
   <source>&amp;Manual</source>
   <translation>手册(&amp;M)</translation>
  </message>
  <message>
   <location filename="../../gui/help/menu.py" />
   <source>Your &amp;first sort</source>
   <translation>第一次分选(&amp;F)</translation>
  </message>
  <message>
   <location filename="../../gui/help/menu.py" />
   <source>&amp;Troubleshooting</source>
   <translation>故障排除(&amp;T)</translation>
  </message>
  <message>
   <location filename="../../gui/help/menu.py" />
   <source>Save &amp;diagnostics…</source>
   <translation>保存诊断信息(&amp;D)…</translation>
  </message>
  <message>
   <location filename="../../gui/help/menu.py" />
   <source>&amp;About benchsort</source>
   <translation>关于 benchsort(&amp;A)</translation>
  </message>
  <message>
   <location filename="../../gui/help/page_view.py" />
   <source>Manual</source>
   <translation>手册</translation>
  </message>
  <message>
   <location filename="../../gui/line_alarms.py" />
   <source>STOP THE BELT BY HAND. {fault}</source>
   <translation>请立即手动停止皮带！{fault}</translation>
  </message>
  <message>
   <location filename="../../gui/line_keeper.py" />
   <source>Loading the outline model</source>
   <translation>正在加载轮廓模型</translation>
  </message>
  <message>
   <location filename="../../gui/line_keeper.py" />
   <source>No device is connected</source>
   <translation>未连接任何设备</translation>
  </message>
  <message>
   <location filename="../../gui/line_keeper.py" />
   <source>Valves ARMED</source>
   <translation>阀已启用</translation>
  </message>
  <message>
   <location filename="../../gui/line_keeper.py" />
   <source>Valves disarmed</source>
   <translation>阀已停用</translation>
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Sort</source>
   <translation>分选</translation>
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Annotate</source>
   <translation>标注</translation>
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Train</source>
   <translation>训练</translation>
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Assays</source>
   <translation>化验</translation>
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Sizes</source>
   <translation>粒度</translation>
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Report</source>
   <translation>报告</translation>
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Open the &amp;demo</source>
   <translation>打开演示项目(&amp;D)</translation>
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>&amp;Quit</source>
   <translation>退出(&amp;Q)</translation>
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>{name} – benchsort</source>
   <translation>{name} – benchsort</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Colour</source>
   <translation>颜色</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Key</source>
   <translation>快捷键</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>The key that tags a rock with this class</source>
   <translation>将石块标注为此类别的按键</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Its rocks become untagged. Undo brings it all back.</source>
   <translation>其石块将变为未标注。撤销可全部恢复。</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>{count} rock(s)</source>
   <translation>{count} 块</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Name</source>
   <translation>名称</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Stream</source>
   <translation>去向</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Classes</source>
   <translation>类别</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Done</source>
   <translation>完成</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Name each type of rock, say whether it is ore or waste, and give it a tagging key. Models that are already trained keep the classes that they were trained with.</source>
   <translation>请为每种岩石命名，指明是矿石还是废石，并指定标注快捷键。已训练的模型仍使用训练时的类别。</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>&amp;Add a class</source>
   <translation>添加类别(&amp;A)</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Class {number}</source>
   <translation>类别 {number}</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Add a class</source>
   <translation>添加类别</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Change {name}</source>
   <translation>修改 {name}</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Remove {name}</source>
   <translation>移除 {name}</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>No class is ore yet. Choose Ore for those that are.</source>
   <translation>尚无类别是矿石。请为属于矿石的类别选择“矿石”。</translation>
  </message>
  <message>
   <location filename="../../gui/project/form_dialog.py" />
   <source>Cancel</source>
   <translation>取消</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Import photographs</source>
   <translation>导入照片</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>&amp;Folder…</source>
   <translation>文件夹(&amp;F)…</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>F&amp;iles…</source>
   <translation>文件(&amp;I)…</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Sample table</source>
   <translation>样品表</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Optional: columns file, sample ID</source>
   <translation>可选：含 file、sample ID 两列</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Group table</source>
   <translation>分组表</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Optional: columns file, group</source>
   <translation>可选：含 file、group 两列</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Folder of masks</source>
   <translation>掩膜文件夹</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Optional: named like the photographs</source>
   <translation>可选：与照片同名</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Pictures with one sample ID become views of one rock.</source>
   <translation>样品编号相同的图像将成为同一块石块的多个视图。</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source> px/mm</source>
   <translation> px/mm</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Each &amp;whole picture is rock, with no belt around it</source>
   <translation>整幅图像都是岩石，周围没有皮带(&amp;W)</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Each subfolder is a class. Labelme and COCO files bring their outlines along.</source>
   <translation>每个子文件夹是一个类别。Labelme 和 COCO 文件会连同轮廓一起导入。</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Photographs</source>
   <translation>照片</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>&amp;Sample IDs</source>
   <translation>样品编号(&amp;S)</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>&amp;Groups</source>
   <translation>分组(&amp;G)</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>&amp;Masks</source>
   <translation>掩膜(&amp;M)</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Pictures in no &amp;class</source>
   <translation>不属于任何类别的图像(&amp;C)</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>The &amp;rocks were</source>
   <translation>石块状态(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Sc&amp;ale</source>
   <translation>比例尺(&amp;A)</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>{count} files or folders</source>
   <translation>{count} 个文件或文件夹</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>None chosen yet</source>
   <translation>尚未选择</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Looking for photographs</source>
   <translation>正在查找照片</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Folder of photographs</source>
   <translation>照片文件夹</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Photographs, Labelme and COCO ({patterns})</source>
   <translation>照片、Labelme 和 COCO ({patterns})</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Importing photographs</source>
   <translation>正在导入照片</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>&amp;New…</source>
   <translation>新建(&amp;N)…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>&amp;Open…</source>
   <translation>打开(&amp;O)…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Open &amp;recent</source>
   <translation>最近打开(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>&amp;Classes…</source>
   <translation>类别(&amp;C)…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>&amp;Import photographs…</source>
   <translation>导入照片(&amp;I)…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>&amp;Export</source>
   <translation>导出(&amp;E)</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Class &amp;folders with masks…</source>
   <translation>按类别分文件夹，含掩膜(&amp;F)…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>&amp;Labelme…</source>
   <translation>Labelme(&amp;L)…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>&amp;COCO…</source>
   <translation>COCO(&amp;C)…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>&amp;Tags as CSV…</source>
   <translation>标注（CSV）(&amp;T)…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Tile f&amp;eatures as CSV…</source>
   <translation>图块特征（CSV）(&amp;E)…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>&amp;Back up now</source>
   <translation>立即备份(&amp;B)</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Back up &amp;to…</source>
   <translation>备份到(&amp;T)…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Show the project's &amp;folder</source>
   <translation>显示项目文件夹(&amp;F)</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>New project…</source>
   <translation>新建项目…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Open…</source>
   <translation>打开…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>benchsort projects ({pattern})</source>
   <translation>benchsort 项目 ({pattern})</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Open a project</source>
   <translation>打开项目</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Where to keep backups</source>
   <translation>备份存放位置</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Open or create a project first.</source>
   <translation>请先打开或新建项目。</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Export to a file</source>
   <translation>导出到文件</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Export to a new folder</source>
   <translation>导出到新文件夹</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>CSV (*.csv)</source>
   <translation>CSV (*.csv)</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Exported, except for these:</source>
   <translation>已导出，但以下除外：</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Exported.</source>
   <translation>已导出。</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Backing up</source>
   <translation>正在备份</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Backed up to {folder}, but the project has lost {count} file(s), such as {name}.</source>
   <translation>已备份到 {folder}，但项目丢失了 {count} 个文件，例如 {name}。</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Backed up and verified {count} files in {folder}.</source>
   <translation>已将 {count} 个文件备份到 {folder} 并完成校验。</translation>
  </message>
  <message>
   <location filename="../../gui/project/new_dialog.py" />
   <source>New project</source>
   <translation>新建项目</translation>
  </message>
  <message>
   <location filename="../../gui/project/new_dialog.py" />
   <source>Create</source>
   <translation>创建</translation>
  </message>
  <message>
   <location filename="../../gui/project/new_dialog.py" />
   <source>Such as North pit, March</source>
   <translation>例如：北采场，三月</translation>
  </message>
  <message>
   <location filename="../../gui/project/new_dialog.py" />
   <source>Where to keep the project</source>
   <translation>项目存放位置</translation>
  </message>
  <message>
   <location filename="../../gui/project/new_dialog.py" />
   <source>&amp;Name</source>
   <translation>名称(&amp;N)</translation>
  </message>
  <message>
   <location filename="../../gui/project/new_dialog.py" />
   <source>&amp;Place</source>
   <translation>位置(&amp;P)</translation>
  </message>
  <message>
   <location filename="../../gui/project/new_dialog.py" />
   <source>Keep it on this computer's own disk, and its backups on another.</source>
   <translation>请将项目存放在本机磁盘上，备份存放在另一块磁盘上。</translation>
  </message>
  <message>
   <location filename="../../gui/project/new_dialog.py" />
   <source>Give the project a name, without any of &lt; &gt; : " / \ | ? *</source>
   <translation>请为项目命名，名称中不能含有 &lt; &gt; : " / \ | ? *</translation>
  </message>
  <message>
   <location filename="../../gui/project/new_dialog.py" />
   <source>Choose a place for the project.</source>
   <translation>请选择项目的存放位置。</translation>
  </message>
  <message>
   <location filename="../../gui/project/new_dialog.py" />
   <source>{folder} already exists. Choose another name.</source>
   <translation>{folder} 已存在。请另取名称。</translation>
  </message>
  <message>
   <location filename="../../gui/project/path_field.py" />
   <source>Browse…</source>
   <translation>浏览…</translation>
  </message>
  <message>
   <location filename="../../gui/report/page_view.py" />
   <source>Report pages</source>
   <translation>报告页面</translation>
  </message>
  <message>
   <location filename="../../gui/report/page_view.py" />
   <source>Writing the report…</source>
   <translation>正在生成报告…</translation>
  </message>
  <message>
   <location filename="../../gui/report/workspace.py" />
   <source>Save as PDF…</source>
   <translation>另存为 PDF…</translation>
  </message>
  <message>
   <location filename="../../gui/report/workspace.py" />
   <source>Save as Excel workbook…</source>
   <translation>另存为 Excel 工作簿…</translation>
  </message>
  <message>
   <location filename="../../gui/report/workspace.py" />
   <source>Test-work report</source>
   <translation>试验报告</translation>
  </message>
  <message>
   <location filename="../../gui/report/workspace.py" />
   <source>Assays, prices and cut-off</source>
   <translation>化验、价格与边界品位</translation>
  </message>
  <message>
   <location filename="../../gui/report/workspace.py" />
   <source>Writing the report</source>
   <translation>正在生成报告</translation>
  </message>
  <message>
   <location filename="../../gui/report/workspace.py" />
   <source>Saving the report</source>
   <translation>正在保存报告</translation>
  </message>
  <message>
   <location filename="../../gui/report/workspace.py" />
   <source>PDF files (*.pdf)</source>
   <translation>PDF 文件 (*.pdf)</translation>
  </message>
  <message>
   <location filename="../../gui/report/workspace.py" />
   <source>Excel workbooks (*.xlsx)</source>
   <translation>Excel 工作簿 (*.xlsx)</translation>
  </message>
  <message>
   <location filename="../../gui/report/workspace.py" />
   <source>Save the report</source>
   <translation>保存报告</translation>
  </message>
  <message>
   <location filename="../../gui/session.py" />
   <source>Loading the model</source>
   <translation>正在加载模型</translation>
  </message>
  <message>
   <location filename="../../gui/shell/demo_opener.py" />
   <source>Open the demo</source>
   <translation>打开演示项目</translation>
  </message>
  <message>
   <location filename="../../gui/shell/demo_opener.py" />
   <source>Preparing the demo</source>
   <translation>正在准备演示项目</translation>
  </message>
  <message>
   <location filename="../../gui/shell/demo_opener.py" />
   <source>benchsort is making simulated rocks and training a model on them. This happens only once.</source>
   <translation>benchsort 正在生成模拟石块并用它们训练模型。此过程只需一次。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/demo_opener.py" />
   <source>The demo is ready. Open it from the Project menu.</source>
   <translation>演示项目已就绪。请从“项目”菜单打开。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/demo_opener.py" />
   <source>No project is open</source>
   <translation>未打开项目</translation>
  </message>
  <message>
   <location filename="../../gui/shell/demo_opener.py" />
   <source>A project is one folder that holds your rocks, models, assays and runs.</source>
   <translation>一个项目就是一个文件夹，存放您的石块、模型、化验结果和批次。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/device_bar.py" />
   <source>Model: {name}</source>
   <translation>模型：{name}</translation>
  </message>
  <message>
   <location filename="../../gui/shell/device_bar.py" />
   <source>No model</source>
   <translation>无模型</translation>
  </message>
  <message>
   <location filename="../../gui/shell/language_menu.py" />
   <source>&amp;Language</source>
   <translation>语言 Language(&amp;L)</translation>
  </message>
  <message>
   <location filename="../../gui/shell/language_menu.py" />
   <source>As the system</source>
   <translation>跟随系统</translation>
  </message>
  <message>
   <location filename="../../gui/shell/language_menu.py" />
   <source>The language changes when benchsort is next started.</source>
   <translation>下次启动 benchsort 时将切换语言。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/notices.py" />
   <source>Next ({count} more)</source>
   <translation>下一条（还有 {count} 条）</translation>
  </message>
  <message>
   <location filename="../../gui/shell/notices.py" />
   <source>Dismiss</source>
   <translation>关闭</translation>
  </message>
  <message>
   <location filename="../../gui/shell/task_row.py" />
   <source>Cancelling…</source>
   <translation>正在取消…</translation>
  </message>
  <message>
   <location filename="../../gui/shell/top_bar.py" />
   <source>Workspaces</source>
   <translation>工作区</translation>
  </message>
  <message>
   <location filename="../../gui/shell/top_bar.py" />
   <source>Simulated rocks prove nothing about accuracy on real ones.</source>
   <translation>模拟石块不能说明对真实石块的准确率。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/top_bar.py" />
   <source>▶ Belt running</source>
   <translation>▶ 皮带运行中</translation>
  </message>
  <message>
   <location filename="../../gui/shell/top_bar.py" />
   <source>■ STOP   F12</source>
   <translation>■ 停止   F12</translation>
  </message>
  <message>
   <location filename="../../gui/shell/top_bar.py" />
   <source>Stop the belt and shut the valves. F12 works in dialogs too.</source>
   <translation>停止皮带并关闭各阀。在对话框中按 F12 同样有效。</translation>
  </message>
  <message>
   <location filename="../../gui/shell/top_bar.py" />
   <source>&amp;Project</source>
   <translation>项目(&amp;P)</translation>
  </message>
  <message>
   <location filename="../../gui/shell/top_bar.py" />
   <source>&amp;Help</source>
   <translation>帮助(&amp;H)</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>Measure photographs…</source>
   <translation>测量照片…</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>Export the rocks…</source>
   <translation>导出石块…</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>Delete…</source>
   <translation>删除…</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>No sizes yet</source>
   <translation>尚无粒度数据</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>Every run of the belt is sized here as it goes, once the scale has been measured. You can also measure photographs of rocks that lie apart, touch or are piled.</source>
   <translation>测定比例尺后，每个批次的粒度都会在此实时统计。也可以测量分散、相互接触或堆积的石块照片。</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>{name}, {time:%Y-%m-%d %H:%M}</source>
   <translation>{name}, {time:%Y-%m-%d %H:%M}</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>Measure photographs</source>
   <translation>测量照片</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>Measuring photographs</source>
   <translation>正在测量照片</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>Export the rocks</source>
   <translation>导出石块</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>Delete these sizes? The photographs are kept.</source>
   <translation>删除这些粒度数据？照片会保留。</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>Delete</source>
   <translation>删除</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>{count} photograph(s) could not be read and (was|were) left out. {first}</source>
   <translation>有 {count} 张照片无法读取，已略去。{first}</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>Wrote {count} rock(s) to {path}.</source>
   <translation>已将 {count} 块石块写入 {path}。</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/findings.py" />
   <source>Size (mm)</source>
   <translation>粒度 (mm)</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/findings.py" />
   <source>Area (mm²)</source>
   <translation>面积 (mm²)</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/findings.py" />
   <source>Length (mm)</source>
   <translation>长度 (mm)</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/findings.py" />
   <source>Width (mm)</source>
   <translation>宽度 (mm)</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/findings.py" />
   <source>Elongation</source>
   <translation>长宽比</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/findings.py" />
   <source>Mass (g)</source>
   <translation>质量 (g)</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/findings.py" />
   <source>Note</source>
   <translation>备注</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/findings.py" />
   <source>Oversize</source>
   <translation>超粒</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/findings.py" />
   <source>Slab</source>
   <translation>条片状</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/findings.py" />
   <source>Cut</source>
   <translation>被截断</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Outline models</source>
   <translation>轮廓模型</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Use this one</source>
   <translation>使用此模型</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>On the belt, in Annotate and for sizes</source>
   <translation>用于皮带、标注和粒度测量</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Try on a photograph…</source>
   <translation>用照片试验…</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Export…</source>
   <translation>导出…</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Press “Try on a photograph” to see how the chosen model parts the rocks.</source>
   <translation>按“用照片试验”，查看所选模型如何分开石块。</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>How rocks are outlined</source>
   <translation>石块轮廓的提取方式</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>{name} (in use)</source>
   <translation>{name}（使用中）</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Try on a photograph</source>
   <translation>用照片试验</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>The outline model is ready. Try it in Sizes, then use it.</source>
   <translation>轮廓模型已就绪。请先在“粒度”中试验，再投入使用。</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Import an outline model</source>
   <translation>导入轮廓模型</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Export the outline model</source>
   <translation>导出轮廓模型</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Delete this outline model for good?</source>
   <translation>永久删除此轮廓模型？</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Belt rule</source>
   <translation>皮带规则</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Tells rock from belt by colour, and parts rocks that touch by their shape. It needs no training and is the fastest, but it cannot take a pile apart.</source>
   <translation>按颜色区分石块与皮带，按形状分开相互接触的石块。无需训练，速度最快，但不能分开堆积的石块。</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Trained on {rocks} rocks in {count} picture(s).</source>
   <translation>用 {count} 幅图像中的 {rocks} 块石块训练。</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>The rocks were simulated, so this says nothing about real ones.</source>
   <translation>石块是模拟的，不能说明真实石块的情况。</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Models (*{suffix})</source>
   <translation>模型 (*{suffix})</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Wrote {path}.</source>
   <translation>已写入 {path}。</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/preview.py" />
   <source>Outlining the photograph</source>
   <translation>正在提取照片中的轮廓</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/preview.py" />
   <source>Pictures ({patterns})</source>
   <translation>图像 ({patterns})</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>Whole rocks</source>
   <translation>完整石块</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>Oversize / slabs</source>
   <translation>超粒 / 条片状</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>Too fine to resolve</source>
   <translation>过细无法分辨</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>Passing curve</source>
   <translation>筛下累计曲线</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>Trend</source>
   <translation>趋势</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>Sieve classes</source>
   <translation>筛分粒级</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>No whole rock was found. Piled rocks need a model from the Outline models tab.</source>
   <translation>未找到完整的石块。堆积的石块需要使用“轮廓模型”页中的模型。</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>A trend needs {count} rocks or more.</source>
   <translation>显示趋势至少需要 {count} 块石块。</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>Too few rocks</source>
   <translation>石块太少</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>No rock was found.</source>
   <translation>未找到石块。</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>The last {count} rocks are listed. The export holds all.</source>
   <translation>仅列出最后 {count} 块。导出的文件包含全部石块。</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>Photograph</source>
   <translation>照片</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>Outlined afresh, by the outline model that is in use now.</source>
   <translation>已用当前使用的轮廓模型重新提取轮廓。</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>95 %: {low:.1f} to {high:.1f}</source>
   <translation>95 %：{low:.1f} 至 {high:.1f}</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>{size:.1f} mm</source>
   <translation>{size:.1f} mm</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>{count} more cut by the edge</source>
   <translation>另有 {count} 块被边缘截断</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>{count:,}</source>
   <translation>{count:,}</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>{oversize} / {slabs}</source>
   <translation>{oversize} / {slabs}</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>not measured</source>
   <translation>未测量</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>{share:.0f} %</source>
   <translation>{share:.0f} %</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>of the picture</source>
   <translation>占图像面积</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>Rosin-Rammler: size {size_mm:.1f} mm, uniformity {uniformity:.2f}, R² {r_squared:.3f}.</source>
   <translation>Rosin-Rammler：特征粒度 {size_mm:.1f} mm，均匀性系数 {uniformity:.2f}，R² {r_squared:.3f}。</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>The whole rocks weigh about {mass:,.2f} kg.</source>
   <translation>完整石块共重约 {mass:,.2f} kg。</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/scale_dialog.py" />
   <source>Measure</source>
   <translation>测量</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/scale_dialog.py" />
   <source>px/mm</source>
   <translation>px/mm</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/scale_dialog.py" />
   <source>How many pixels make one millimetre in these photographs?</source>
   <translation>这些照片中每毫米有多少像素？</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Sieves (mm)</source>
   <translation>筛孔 (mm)</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Apertures, with spaces between them</source>
   <translation>筛孔尺寸，用空格分隔</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Area seen</source>
   <translation>可见面积</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Estimated mass</source>
   <translation>估算质量</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>To compare with sieving, choose area for a pile and mass for a single layer.</source>
   <translation>与筛分对比时，料堆选面积，单层物料选质量。</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Shares of</source>
   <translation>占比依据</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Estimating mass</source>
   <translation>质量估算</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Density</source>
   <translation>密度</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Thickness / width</source>
   <translation>厚度 / 宽度</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Oversize alarm</source>
   <translation>超粒报警</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Size over</source>
   <translation>粒度大于</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Oversize stops the belt</source>
   <translation>出现超粒时停止皮带</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Slab alarm</source>
   <translation>条片状报警</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Length over</source>
   <translation>长度大于</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Length / width over</source>
   <translation>长宽比大于</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>A slab stops the belt</source>
   <translation>出现条片状石块时停止皮带</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Light network</source>
   <translation>轻量网络</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Published Res2Net U-Net</source>
   <translation>文献中的 Res2Net U-Net</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Plain U-Net</source>
   <translation>普通 U-Net</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Train a model for piled rocks</source>
   <translation>为堆积的石块训练模型</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Add frames from a video…</source>
   <translation>从视频添加帧…</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>This project</source>
   <translation>本项目</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>A folder of outlined pictures…</source>
   <translation>已勾画轮廓的图像文件夹…</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>such as belt, ruler</source>
   <translation>例如 belt, ruler</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Usual</source>
   <translation>默认</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Start from pretrained weights</source>
   <translation>从预训练权重开始</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>They are downloaded once, from huggingface.co.</source>
   <translation>只需从 huggingface.co 下载一次。</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Done (%)</source>
   <translation>进度 (%)</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Loss</source>
   <translation>损失</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>An outline model is being trained. Close, and lose it?</source>
   <translation>轮廓模型正在训练。要关闭并放弃它吗？</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Learn from</source>
   <translation>学习来源</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Labels to ignore</source>
   <translation>忽略的标签</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Network</source>
   <translation>网络</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Steps</source>
   <translation>步数</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Focal loss weight</source>
   <translation>焦点损失权重</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>This project has {count} picture(s) with corrected outlines. In Annotate, outline every rock in a few pictures of your feed: some hundreds of rocks make a start.</source>
   <translation>本项目有 {count} 幅图像的轮廓已经过修正。请在“标注”中勾画几幅原矿图像里的每一块石块：有几百块即可开始。</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>A folder of Labelme, COCO or mask files</source>
   <translation>存放 Labelme、COCO 或掩膜文件的文件夹</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Add frames from a video</source>
   <translation>从视频添加帧</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Videos ({patterns})</source>
   <translation>视频 ({patterns})</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>How many frames, evenly spread over the video?</source>
   <translation>从视频中均匀抽取多少帧？</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Adding frames</source>
   <translation>正在添加帧</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Added {count} frame(s). Correct their outlines in Annotate.</source>
   <translation>已添加 {count} 帧。请在“标注”中修正其轮廓。</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Training outlines</source>
   <translation>正在训练轮廓模型</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Cancel training</source>
   <translation>取消训练</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/workspace.py" />
   <source>Size distribution</source>
   <translation>粒度分布</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>▶ Start   F5</source>
   <translation>▶ 启动   F5</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>■ Stop</source>
   <translation>■ 停止</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Record</source>
   <translation>录制</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Keep the run's frames, to replay them through another model</source>
   <translation>保存本批次的各帧，以便用其他模型回放</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Finish run</source>
   <translation>结束批次</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Close this run, so that the next Start counts from nought</source>
   <translation>结束本批次，下次启动时从零计数</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Leave the replay</source>
   <translation>退出回放</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>safe to {speed:.2f} m/s</source>
   <translation>安全上限 {speed:.2f} m/s</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>belt speed</source>
   <translation>皮带速度</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>▲ Valves ARMED: disarm</source>
   <translation>▲ 阀已启用：停用</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Arm the valves</source>
   <translation>启用阀</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>The bench is not set up yet. Follow the set-up guide.</source>
   <translation>试验台尚未调试。请按调试向导操作。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>The ejector's timing is not confirmed. Take a test shot in the guide.</source>
   <translation>剔除时序尚未确认。请在向导中试喷一次。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>CONNECTING</source>
   <translation>正在连接</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Getting the bench ready.</source>
   <translation>正在准备试验台。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>FAULT</source>
   <translation>故障</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>NOT CONNECTED</source>
   <translation>未连接</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Choose a source, or press Reconnect.</source>
   <translation>请选择图像来源，或按“重新连接”。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Loading the model.</source>
   <translation>正在加载模型。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>NO MODEL</source>
   <translation>无模型</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Tag rocks in Annotate, then train a model in Train.</source>
   <translation>请先在“标注”中标注石块，再在“训练”中训练模型。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Press Start to replay the run through {name}.</source>
   <translation>按“启动”即可用 {name} 回放该批次。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>The belt is run by hand: benchsort cannot stop it, only raise an alarm.</source>
   <translation>皮带为手动控制：benchsort 无法停止它，只能报警。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Arm the valves to eject, then press Start.</source>
   <translation>要剔除请先启用阀，然后按“启动”。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Press Start.</source>
   <translation>请按“启动”。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>READY</source>
   <translation>就绪</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>STOPPED</source>
   <translation>已停止</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>REPLAYING</source>
   <translation>回放中</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>The valves stay disarmed.</source>
   <translation>阀保持停用。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>RUNNING</source>
   <translation>运行中</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>For capture or set-up; nothing is sorted.</source>
   <translation>用于采集或调试，不进行分选。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Run by hand at {speed:.2f} m/s: Stop cannot stop the belt.</source>
   <translation>手动运行，{speed:.2f} m/s：“停止”无法停下皮带。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Judging pictures; nothing is ejected.</source>
   <translation>正在判别图像，不剔除。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Belt at {speed:.2f} m/s, ejecting.</source>
   <translation>皮带速度 {speed:.2f} m/s，正在剔除。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Belt at {speed:.2f} m/s, not ejecting.</source>
   <translation>皮带速度 {speed:.2f} m/s，不剔除。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>SORTING ● REC</source>
   <translation>分选中 ● 录制</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>SORTING</source>
   <translation>分选中</translation>
  </message>
  <message>
   <location filename="../../gui/sort/counts.py" />
   <source>Rocks whose bin is unknown</source>
   <translation>料箱不明的石块</translation>
  </message>
  <message>
   <location filename="../../gui/sort/counts.py" />
   <source>Rocks caught between camera and ejector by a stop. Pick them off by hand.</source>
   <translation>停机时留在相机与剔除器之间的石块。请手工拣出。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/counts.py" />
   <source>Reasons</source>
   <translation>原因</translation>
  </message>
  <message>
   <location filename="../../gui/sort/counts.py" />
   <source>Run {number}</source>
   <translation>批次 {number}</translation>
  </message>
  <message>
   <location filename="../../gui/sort/counts.py" />
   <source>Rock {number}: {name}, {stream}</source>
   <translation>石块 {number}：{name}，{stream}</translation>
  </message>
  <message>
   <location filename="../../gui/sort/counts.py" />
   <source>Rocks counted: {count:,}</source>
   <translation>石块计数：{count:,}</translation>
  </message>
  <message>
   <location filename="../../gui/sort/counts.py" />
   <source>Ejected</source>
   <translation>已剔除</translation>
  </message>
  <message>
   <location filename="../../gui/sort/counts.py" />
   <source>Bin unknown: {count}</source>
   <translation>料箱不明：{count}</translation>
  </message>
  <message>
   <location filename="../../gui/sort/counts.py" />
   <source>Bin unknown</source>
   <translation>料箱不明</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/devices_step.py" />
   <source>Plug in the camera, and the controller and drive if the bench has them. Choose Basler camera as the source above, and name the ports under Settings.

On the virtual bench you can rehearse every step: it lays out what each one needs.</source>
   <translation>请接好相机；试验台如有控制器和变频器，也一并接好。在上方将来源选为“Basler 相机”，并在“设置”中填写端口。

在虚拟试验台上可以演练每一步：它会自动摆好所需的物品。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/devices_step.py" />
   <source>Devices</source>
   <translation>设备</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/devices_step.py" />
   <source>Open the &amp;settings</source>
   <translation>打开设置(&amp;S)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/devices_step.py" />
   <source>&amp;Reconnect</source>
   <translation>重新连接(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/devices_step.py" />
   <source>{camera} and {drive} are connected.</source>
   <translation>{camera} 和 {drive} 已连接。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/devices_step.py" />
   <source>The camera is connected. The belt is run by hand, so benchsort cannot stop it: at a fault it can only raise an alarm.</source>
   <translation>相机已连接。皮带为手动控制，benchsort 无法停止它：发生故障时只能报警。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>Measure from the middle of the picture to the ejector. Arm the valves, take a test shot and feed one rock. If the shot comes early, lengthen the distance; if late, shorten it.</source>
   <translation>请测量画面中心到剔除器的距离。启用阀，开始试喷并给入一块石块。喷早了就加大距离，喷晚了就减小距离。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>Ejector timing</source>
   <translation>剔除时序</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>P&amp;uff every valve once</source>
   <translation>每个阀各喷一次(&amp;U)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>▶ &amp;Run the belt and eject the next rock</source>
   <translation>▶ 运行皮带并剔除下一块(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>The &amp;shot hit the rock</source>
   <translation>已击中石块(&amp;S)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>This bench has no controller, and so no ejector.</source>
   <translation>此试验台没有控制器，因此也没有剔除器。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>The timing has been confirmed with a test shot.</source>
   <translation>时序已通过试喷确认。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>The timing has not been confirmed.</source>
   <translation>时序尚未确认。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>Test shots fire the valves, and can throw rocks. Is everyone clear of the ejector, with its guard shut?</source>
   <translation>试喷会使阀动作，可能抛出石块。所有人是否已远离剔除器，且防护罩已关好？</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>Feed one rock, and watch the ejector.</source>
   <translation>请给入一块石块，并观察剔除器。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>The valve has fired. Did the shot hit the rock?</source>
   <translation>阀已动作。是否击中了石块？</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>The valve did not fire. Feed one rock alone, or run slower, and retry.</source>
   <translation>阀未动作。请单独给入一块石块或降低速度，然后重试。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>Lay one of your palest rocks under the camera. Turn the focus ring through its range, then back to where the sharpness is at its best. Set the exposure so that the rock is bright, with nothing burnt out.</source>
   <translation>请将颜色最浅的一块石块放在相机下。把对焦环从一端转到另一端，再转回清晰度最高的位置。调整曝光，使石块明亮而不过曝。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>Focus and exposure</source>
   <translation>对焦与曝光</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>&amp;Forget the best sharpness</source>
   <translation>清除最佳清晰度(&amp;F)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>The picture is &amp;good</source>
   <translation>图像合格(&amp;G)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>{share:.0%}</source>
   <translation>{share:.0%}</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>Sharpness</source>
   <translation>清晰度</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>Brightness</source>
   <translation>亮度</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>Burnt out</source>
   <translation>过曝</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>No rock is seen. Lay one under the camera, or add light.</source>
   <translation>看不到石块。请在相机下放一块，或增加照明。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>The rock is overexposed. Shorten the exposure or lower the gain.</source>
   <translation>石块过曝。请缩短曝光时间或降低增益。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>The rock is dark. Add light, open the iris or lengthen the exposure.</source>
   <translation>石块偏暗。请增加照明、开大光圈或延长曝光时间。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>The picture has been sharper. Turn the focus ring back.</source>
   <translation>图像刚才更清晰。请把对焦环往回转。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>The rock is well exposed, and as sharp as it has been.</source>
   <translation>石块曝光良好，清晰度也处于最佳。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>At {speed:.2f} m/s, rocks are blurred over {blur:.1f} pixels. Shorten the exposure to {exposure:.0f} µs and add light, or run slower.</source>
   <translation>速度为 {speed:.2f} m/s 时，石块有 {blur:.1f} 像素的拖影。请将曝光缩短到 {exposure:.0f} µs 并增加照明，或降低速度。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/motion_step.py" />
   <source>Keep clear of the belt, run it, and feed a few rocks. Their travel between frames gives the direction and the true speed, by which the drive and the encoder are corrected. Start a hand-run belt with its own switch.</source>
   <translation>请远离皮带，启动后给入几块石块。根据它们在帧间的位移可得出方向和实际速度，用于校正变频器和编码器。手动皮带请用其自带的开关启动。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/motion_step.py" />
   <source>Direction and speed</source>
   <translation>方向与速度</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/motion_step.py" />
   <source>m/s</source>
   <translation>m/s</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/motion_step.py" />
   <source>Trial speed</source>
   <translation>试运行速度</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/motion_step.py" />
   <source>▶ &amp;Run the belt</source>
   <translation>▶ 运行皮带(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/motion_step.py" />
   <source>&amp;Use this measurement</source>
   <translation>采用此测量值(&amp;U)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/motion_step.py" />
   <source>Direction: {direction}. Speed in the pictures: {speed:.3f} m/s.</source>
   <translation>方向：{direction}。图像中的速度：{speed:.3f} m/s。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/motion_step.py" />
   <source>Measure the scale first.</source>
   <translation>请先测定比例尺。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/motion_step.py" />
   <source>Waiting for rocks that travel at a steady speed…</source>
   <translation>正在等待匀速通过的石块…</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/motion_step.py" />
   <source>The direction and the speed are saved.</source>
   <translation>方向和速度已保存。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/page.py" />
   <source>The steps of the set-up</source>
   <translation>调试步骤</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/page.py" />
   <source>&amp;Back</source>
   <translation>上一步(&amp;B)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/page.py" />
   <source>The set-up needs a camera. Choose one, or the virtual bench, above.</source>
   <translation>调试需要相机。请在上方选择相机或虚拟试验台。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/page.py" />
   <source>The belt is in use. Stop it to set up the bench.</source>
   <translation>皮带正在使用。停止后才能调试试验台。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/page.py" />
   <source>A run is open. Press Finish run on the Live page first.</source>
   <translation>有批次尚未结束。请先在“实时”页按“结束批次”。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/page.py" />
   <source>Fi&amp;nish</source>
   <translation>完成(&amp;N)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/page.py" />
   <source>&amp;Next</source>
   <translation>下一步(&amp;N)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>Measuring…</source>
   <translation>正在测量…</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>Cover the whole picture with a clean, matt white or grey sheet. benchsort measures the shading and colour cast of the lamps and lens, and evens them out in every frame.

Do this before you capture rocks: it changes the colours that models see.</source>
   <translation>请用一张干净的哑光白纸或灰纸铺满整个画面。benchsort 会测量灯和镜头造成的明暗不均与偏色，并在每一帧中予以校正。

请在采集石块之前完成此步：它会改变模型看到的颜色。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>White reference</source>
   <translation>白参考</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>&amp;Measure the sheet</source>
   <translation>测量白纸(&amp;M)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>&amp;Forget the white reference</source>
   <translation>清除白参考(&amp;F)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>The light is evened out. Its dimmest part gets {gain:.0%} more.</source>
   <translation>光照已校正均匀。最暗处提亮了 {gain:.0%}。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>Take everything off the belt. benchsort learns how it looks under this light, so that rails, stains and bright spots are not taken for rocks.</source>
   <translation>请清空皮带。benchsort 会学习它在当前光照下的外观，以免把挡边、污渍和亮斑当成石块。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>Empty belt</source>
   <translation>空皮带</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>&amp;Learn the belt</source>
   <translation>学习皮带(&amp;L)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>The empty belt has been learned.</source>
   <translation>空皮带已学习完毕。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>Something lies on the belt. Take it off, and try again.</source>
   <translation>皮带上有东西。请取下后重试。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>Lay a plain rectangular card that stands out from the belt alone in the middle of the picture, and give its length. A bank card is 85.6 mm long.</source>
   <translation>请将一张与皮带反差明显的纯色矩形卡片单独放在画面中央，并填写其长度。银行卡长 85.6 mm。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>Scale</source>
   <translation>比例尺</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>&amp;Measure the card</source>
   <translation>测量卡片(&amp;M)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>mm</source>
   <translation>mm</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>Length of the card</source>
   <translation>卡片长度</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>The scale is {scale:.3f} pixels a millimetre.</source>
   <translation>比例尺为每毫米 {scale:.3f} 像素。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/speed_step.py" />
   <source>Every rock must be seen whole at least once, and be judged before it reaches the ejector. Give the longest rock that you will feed. Start refuses a higher speed than the one below.</source>
   <translation>每块石块必须至少被完整看到一次，并在到达剔除器之前完成判别。请填写将要给入的最长石块的长度。速度高于下方数值时将无法启动。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/speed_step.py" />
   <source>Highest safe speed</source>
   <translation>最高安全速度</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/speed_step.py" />
   <source>The picture shows {length:.0f} mm of belt, {fps:.1f} times a second.</source>
   <translation>画面覆盖 {length:.0f} mm 皮带，每秒 {fps:.1f} 帧。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/speed_step.py" />
   <source>{speed:.2f} m/s</source>
   <translation>{speed:.2f} m/s</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/step.py" />
   <source>&amp;Apply</source>
   <translation>应用(&amp;A)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/latest_rocks.py" />
   <source>Not judged</source>
   <translation>未判别</translation>
  </message>
  <message>
   <location filename="../../gui/sort/latest_rocks.py" />
   <source>The last decision shows here.</source>
   <translation>此处显示最近一次判定。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/latest_rocks.py" />
   <source>Rock {number}</source>
   <translation>石块 {number}</translation>
  </message>
  <message>
   <location filename="../../gui/sort/latest_rocks.py" />
   <source>{size:.0f} mm</source>
   <translation>{size:.0f} mm</translation>
  </message>
  <message>
   <location filename="../../gui/sort/latest_rocks.py" />
   <source>The latest rocks</source>
   <translation>最近的石块</translation>
  </message>
  <message>
   <location filename="../../gui/sort/latest_rocks.py" />
   <source>The latest rocks appear here once you press Start.</source>
   <translation>按“启动”后，最近的石块将显示在此处。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/live_picture.py" />
   <source>Zoom out (−)</source>
   <translation>缩小 (−)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/live_picture.py" />
   <source>Zoom in (+)</source>
   <translation>放大 (+)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/live_picture.py" />
   <source>Fit</source>
   <translation>适应</translation>
  </message>
  <message>
   <location filename="../../gui/sort/live_picture.py" />
   <source>Show the whole picture (0)</source>
   <translation>显示整幅图像 (0)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/live_picture.py" />
   <source>Press Start to see the pictures.</source>
   <translation>按“启动”即可看到图像。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/live_picture.py" />
   <source>There is no picture. Choose a source above, or press Reconnect.</source>
   <translation>没有图像。请在上方选择来源，或按“重新连接”。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>Runs</source>
   <translation>批次</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>There is no run yet. Press Start on the Live page to begin one.</source>
   <translation>尚无批次。在“实时”页按“启动”即可开始。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>The model to replay through</source>
   <translation>回放所用的模型</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>&amp;Replay through</source>
   <translation>回放，使用(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>&amp;Delete…</source>
   <translation>删除(&amp;D)…</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>Stop the belt to replay a run.</source>
   <translation>停止皮带后才能回放批次。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>A replay never fires a valve.</source>
   <translation>回放绝不会使阀动作。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>To replay a run later, tick Record before you press Start.</source>
   <translation>如需日后回放，请在按“启动”之前勾选“录制”。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>Delete run {number}, with its rocks' pictures, its bins and its recording? This cannot be undone.</source>
   <translation>删除批次 {number} 及其石块图像、料箱记录和录像？此操作无法撤销。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>Delete the run</source>
   <translation>删除批次</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>Deleting the run</source>
   <translation>正在删除批次</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/rocks_card.py" />
   <source>Only “bin &amp;unknown”</source>
   <translation>仅“料箱不明”(&amp;U)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/rocks_card.py" />
   <source>The run's rocks</source>
   <translation>本批次的石块</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/rocks_card.py" />
   <source>No rock to list.</source>
   <translation>没有可列出的石块。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/rocks_card.py" />
   <source>Reading the run</source>
   <translation>正在读取批次</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/rocks_card.py" />
   <source>Choose a rock to see its picture.</source>
   <translation>选择一块石块以查看其图像。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/rocks_card.py" />
   <source>Run {number}: {ore:,} judged ore, {waste:,} judged waste, {unknown:,} with bin unknown.</source>
   <translation>批次 {number}：{ore:,} 块判为矿石，{waste:,} 块判为废石，{unknown:,} 块料箱不明。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Started</source>
   <translation>开始时间</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Source</source>
   <translation>来源</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Model</source>
   <translation>模型</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Dropped frames</source>
   <translation>丢帧数</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Latency p99, ms</source>
   <translation>延迟 p99，ms</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Recorded</source>
   <translation>已录制</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>State</source>
   <translation>状态</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>{time:%Y-%m-%d %H:%M}</source>
   <translation>{time:%Y-%m-%d %H:%M}</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Yes</source>
   <translation>是</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>No</source>
   <translation>否</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Time, s</source>
   <translation>时间，s</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Class</source>
   <translation>类别</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Share</source>
   <translation>占比</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Verdict</source>
   <translation>判定</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Length, mm</source>
   <translation>长度，mm</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Bin</source>
   <translation>料箱</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Reason</source>
   <translation>原因</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Unknown ({label}?)</source>
   <translation>未知（{label}？）</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Replay of run {number}</source>
   <translation>批次 {number} 的回放</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Basler camera</source>
   <translation>Basler 相机</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>In progress</source>
   <translation>进行中</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Had a fault</source>
   <translation>发生过故障</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Finished</source>
   <translation>已结束</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Cut short</source>
   <translation>中途中断</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/form.py" />
   <source>The setting {name} cannot be {value}.</source>
   <translation>设置 {name} 不能为 {value}。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Shorter gives less motion blur, and needs more light.</source>
   <translation>曝光越短，运动模糊越少，但需要更强的照明。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Exposure</source>
   <translation>曝光时间</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>µs</source>
   <translation>µs</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>More gain, more noise.</source>
   <translation>增益越高，噪声越大。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Sensor gain</source>
   <translation>增益</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>dB</source>
   <translation>dB</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Along the belt, from the middle of the picture to the nozzles or the flap.</source>
   <translation>沿皮带方向，从画面中心到喷嘴或翻板的距离。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Camera to ejector</source>
   <translation>相机至剔除器</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>From switching a valve until the air or the flap acts.</source>
   <translation>从阀切换到气流或翻板起作用的时间。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Valve delay</source>
   <translation>阀延迟</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>ms</source>
   <translation>ms</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>The longest rock that is fed.</source>
   <translation>给入的最长石块。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Top size</source>
   <translation>最大粒度</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>pylon's emulator</source>
   <translation>pylon 仿真器</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Connection</source>
   <translation>连接方式</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Leave it empty to take the only camera that is attached.</source>
   <translation>留空则使用唯一已连接的相机。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Serial number</source>
   <translation>序列号</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Frame rate</source>
   <translation>帧率</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>frames/s</source>
   <translation>帧/秒</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Bayer sends a third of the data, and so allows a higher frame rate.</source>
   <translation>Bayer 格式的数据量只有三分之一，因此帧率可以更高。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Pixel format</source>
   <translation>像素格式</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>The ratios of red, green and blue. Unticked keeps the camera's own.</source>
   <translation>红、绿、蓝的比例。不勾选则沿用相机自身的设置。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Red</source>
   <translation>红</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Green</source>
   <translation>绿</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Blue</source>
   <translation>蓝</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>White balance</source>
   <translation>白平衡</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Left, top, width and height on the sensor, in pixels. Unticked is all of it.</source>
   <translation>传感器上的左、上、宽、高，以像素计。不勾选则为整个传感器。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Left</source>
   <translation>左</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Top</source>
   <translation>上</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Width</source>
   <translation>宽</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Height</source>
   <translation>高</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Region</source>
   <translation>区域</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>A rolling shutter's delay from one row to the next; 0 for a global shutter.</source>
   <translation>卷帘快门相邻两行之间的延迟；全局快门为 0。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Row time</source>
   <translation>行时间</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Leave it empty if the bench has no controller, and so no ejector.</source>
   <translation>试验台没有控制器（因而没有剔除器）时请留空。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Port</source>
   <translation>端口</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Encoder</source>
   <translation>编码器</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>counts/mm</source>
   <translation>脉冲/mm</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>none</source>
   <translation>无</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>0 if there is no encoder: ejection is then timed.</source>
   <translation>没有编码器时填 0：此时按时间控制剔除。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Watches its exposure line</source>
   <translation>监测其曝光信号</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Triggers it</source>
   <translation>触发相机</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Not wired</source>
   <translation>未接线</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Link to the camera</source>
   <translation>与相机的连线</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Hand</source>
   <translation>手动</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>The controller</source>
   <translation>控制器</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Modbus drive</source>
   <translation>Modbus 变频器</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Belt is run by</source>
   <translation>皮带控制方式</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>The belt's speed at the full output of the controller's speed pin.</source>
   <translation>控制器调速引脚满输出时的皮带速度。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Full speed</source>
   <translation>全速</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>A built-in register map, or the path of your own.</source>
   <translation>内置的寄存器表，或自定义寄存器表的路径。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Profile</source>
   <translation>配置文件</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Address</source>
   <translation>地址</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Baud rate</source>
   <translation>波特率</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Framing</source>
   <translation>帧格式</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Data bits</source>
   <translation>数据位</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>No parity</source>
   <translation>无校验</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Even</source>
   <translation>偶校验</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Odd</source>
   <translation>奇校验</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Parity</source>
   <translation>校验</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Stop bits</source>
   <translation>停止位</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Frequency at full speed</source>
   <translation>全速时的频率</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Hz</source>
   <translation>Hz</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>It stops without a link: I have checked</source>
   <translation>我已确认：通信中断时会停机</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Needed for a drive that cannot be asked. Tick it only if the drive is set to stop the motor when its cable is pulled.</source>
   <translation>无法查询的变频器需要此项。仅当变频器已设为拔掉线缆即停止电机时才可勾选。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>1 is a flap. Nozzles share the picture's width evenly.</source>
   <translation>1 表示翻板。多个喷嘴均分画面宽度。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Valves</source>
   <translation>阀数</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>How far a rock may be from where it is reckoned to be.</source>
   <translation>石块实际位置与推算位置的允许偏差。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Margin</source>
   <translation>余量</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Eject</source>
   <translation>剔除对象</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>The set-up guide measures it.</source>
   <translation>由调试向导测定。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Rocks travel</source>
   <translation>石块运动方向</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Anything shorter is not counted.</source>
   <translation>短于此值的不计数。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Dust size</source>
   <translation>粉尘粒度</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Real if there are any</source>
   <translation>有真实石块则用真实的</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Generated</source>
   <translation>生成的</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Photographs from</source>
   <translation>照片来源</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>A project with photographs</source>
   <translation>含有照片的项目</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>this project</source>
   <translation>本项目</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Feed rate</source>
   <translation>给料速率</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>rocks/s</source>
   <translation>块/秒</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>From 0 to 1: the share of rocks that are laid against the one before.</source>
   <translation>0 至 1：紧挨前一块的石块所占比例。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Touching rocks</source>
   <translation>接触的石块</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Wetness</source>
   <translation>湿度</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>From 0, dry, to 1, dripping.</source>
   <translation>0 为干燥，1 为滴水。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>A longer exposure blurs moving rocks.</source>
   <translation>曝光越长，运动的石块越模糊。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Exposure (blur)</source>
   <translation>曝光（模糊）</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Sensor noise</source>
   <translation>传感器噪声</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>levels</source>
   <translation>灰度级</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>From 0 to 0.7: the share of the light that is lost in the corners.</source>
   <translation>0 至 0.7：四角损失的光线比例。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Vignetting</source>
   <translation>暗角</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Each frame is delivered late by a random time of up to this.</source>
   <translation>每帧随机延迟送达，最长为此值。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Delivery jitter</source>
   <translation>传输抖动</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>The same seed feeds the same rocks.</source>
   <translation>种子相同，给入的石块就相同。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Seed</source>
   <translation>随机种子</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>&amp;Find cameras and ports</source>
   <translation>查找相机和端口(&amp;F)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>&amp;Revert</source>
   <translation>还原(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>Camera</source>
   <translation>相机</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>Picture and rocks</source>
   <translation>图像与石块</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>Controller and belt</source>
   <translation>控制器与皮带</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>Ejector</source>
   <translation>剔除器</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>Simulator</source>
   <translation>模拟器</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>Stop the belt to apply settings.</source>
   <translation>停止皮带后才能应用设置。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>Apply saves the changes, ends the run and reconnects.</source>
   <translation>“应用”会保存更改、结束批次并重新连接。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>Each source keeps its own settings in the project.</source>
   <translation>每个来源在项目中各有一套设置。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>Looking for cameras and ports</source>
   <translation>正在查找相机和端口</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>Cameras found: {cameras}. Ports found: {ports}. Choose them from the lists.</source>
   <translation>找到相机：{cameras}。找到端口：{ports}。请从列表中选择。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/source_chooser.py" />
   <source>Where the pictures come from</source>
   <translation>图像的来源</translation>
  </message>
  <message>
   <location filename="../../gui/sort/source_chooser.py" />
   <source>A folder of photographs</source>
   <translation>照片文件夹</translation>
  </message>
  <message>
   <location filename="../../gui/sort/source_chooser.py" />
   <source>A video of the belt</source>
   <translation>皮带的视频</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>dropped</source>
   <translation>丢帧</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>failed</source>
   <translation>失败</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>Frames that the camera took and nobody judged</source>
   <translation>相机已拍摄但未经判别的帧</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>Frames that arrived damaged, and files that cannot be read</source>
   <translation>到达时已损坏的帧，以及无法读取的文件</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>ms from a frame's arrival to its result</source>
   <translation>从帧到达至出结果的毫秒数</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>p50</source>
   <translation>p50</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>p99</source>
   <translation>p99</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>budget</source>
   <translation>时限</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>valid tiles in the frame</source>
   <translation>帧中的有效图块数</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>Latency</source>
   <translation>延迟</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>Time in each stage</source>
   <translation>各阶段耗时</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>Time against tiles</source>
   <translation>耗时与图块数</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>{fps:.1f}</source>
   <translation>{fps:.1f}</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>p50 {p50:.1f} · p99 {p99:.1f} · budget {budget:.0f} ms</source>
   <translation>p50 {p50:.1f} · p99 {p99:.1f} · 时限 {budget:.0f} ms</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>p50 {p50:.1f} · p99 {p99:.1f} ms</source>
   <translation>p50 {p50:.1f} · p99 {p99:.1f} ms</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>Press Start to measure it.</source>
   <translation>按“启动”开始测量。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>Features</source>
   <translation>特征</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>Networks</source>
   <translation>网络</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>Vote</source>
   <translation>表决</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>{ms:.1f} ms</source>
   <translation>{ms:.1f} ms</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>A line is fitted once rocks have passed.</source>
   <translation>有石块通过后将拟合直线。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>t = {slope:.4f} n {base:+.2f} ms</source>
   <translation>t = {slope:.4f} n {base:+.2f} ms</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>As judged</source>
   <translation>按判定</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Late</source>
   <translation>过迟</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Spared</source>
   <translation>放行</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Valves off</source>
   <translation>阀未启用</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Went to the bin of its verdict.</source>
   <translation>进入了与判定相应的料箱。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Got no verdict, and went to ore.</source>
   <translation>未得到判定，进入了矿石箱。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Was judged too late for the valve.</source>
   <translation>判别过迟，阀来不及动作。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Waste that could not be ejected without taking ore along; went to ore.</source>
   <translation>剔除该废石会带走矿石，因此进入了矿石箱。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Passed while the valves were disarmed or absent.</source>
   <translation>通过时阀已停用或没有阀。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Lay between the camera and the ejector at a stop or a fault.</source>
   <translation>停机或故障时位于相机与剔除器之间。</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Folder of photographs…</source>
   <translation>照片文件夹…</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Video file…</source>
   <translation>视频文件…</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>To the right</source>
   <translation>向右</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>To the left</source>
   <translation>向左</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Downwards</source>
   <translation>向下</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Upwards</source>
   <translation>向上</translation>
  </message>
  <message>
   <location filename="../../gui/sort/workspace.py" />
   <source>Live</source>
   <translation>实时</translation>
  </message>
  <message>
   <location filename="../../gui/sort/workspace.py" />
   <source>Set-up guide</source>
   <translation>调试向导</translation>
  </message>
  <message>
   <location filename="../../gui/sort/workspace.py" />
   <source>Settings</source>
   <translation>设置</translation>
  </message>
  <message>
   <location filename="../../gui/sort/workspace.py" />
   <source>The pages of Sort</source>
   <translation>“分选”的各页</translation>
  </message>
  <message>
   <location filename="../../gui/tasks.py" />
   <source>{path}: {cause}.</source>
   <translation>{path}：{cause}。</translation>
  </message>
  <message>
   <location filename="../../gui/tasks.py" />
   <source>benchsort met an unexpected fault: {cause}</source>
   <translation>benchsort 遇到意外故障：{cause}</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>Against tags</source>
   <translation>对照标注</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>As in the mine's feed</source>
   <translation>按矿山原矿配比</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>Weight the test rocks to the share of each class in the feed.</source>
   <translation>按各类别在原矿中的占比为测试石块加权。</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>Shares…</source>
   <translation>占比…</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>Splits</source>
   <translation>划分次数</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>Each is 80/20, and five of them test every rock once.</source>
   <translation>每次按 80/20 划分，每五次恰好把每块石块测试一遍。</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>&amp;Evaluate</source>
   <translation>评估(&amp;E)</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>Against assays</source>
   <translation>对照化验</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>The share of each class in the mine's feed</source>
   <translation>各类别在矿山原矿中的占比</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>Save</source>
   <translation>保存</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>Give at least one class a share.</source>
   <translation>请至少为一个类别填写占比。</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>&amp;Compare</source>
   <translation>比较(&amp;C)</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>Recipes</source>
   <translation>方案</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>MCC, ore against waste, with its 95 % interval</source>
   <translation>矿石对废石的 MCC，附 95 % 置信区间</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>{recipe}: {cause}</source>
   <translation>{recipe}：{cause}</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>Nothing to score</source>
   <translation>没有可评分的内容</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>Which recipe suits these rocks?</source>
   <translation>哪个方案适合这些石块？</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>Tick some and press Compare. Each is trained and tested on the same splits.</source>
   <translation>勾选几个后按“比较”。各方案使用相同的划分进行训练和测试。</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>MCC</source>
   <translation>MCC</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>Wrong stream</source>
   <translation>去向错误</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>Wrong class</source>
   <translation>类别错误</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>Recovery</source>
   <translation>回收率</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>Mass pull</source>
   <translation>产率</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>Frame</source>
   <translation>每帧耗时</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>Fits {speed:g} m/s</source>
   <translation>适用于 {speed:g} m/s</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>The same {splits} splits of {rocks} rocks, by majority vote. A recipe fits if one core sorts a frame of five rocks within {allowed:.0f} ms.</source>
   <translation>对 {rocks} 块石块使用相同的 {splits} 次划分，按多数表决。单核能在 {allowed:.0f} ms 内处理含五块石块的一帧，即为适用。</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>The rocks are simulated.</source>
   <translation>石块是模拟的。</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>{time:,.1f} ms</source>
   <translation>{time:,.1f} ms</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>False positive rate</source>
   <translation>假阳性率</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>True positive rate</source>
   <translation>真阳性率</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>Recall</source>
   <translation>召回率</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>Precision</source>
   <translation>精确率</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>Rocks trained on</source>
   <translation>训练石块数</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>Wrong stream (%)</source>
   <translation>去向错误 (%)</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>ROC curve, with the area under it</source>
   <translation>ROC 曲线及曲线下面积</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>Precision and recall, with the average precision</source>
   <translation>精确率与召回率，及平均精确率</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>Would more tagging help?</source>
   <translation>多标注一些有帮助吗？</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>Ore against waste</source>
   <translation>矿石对废石</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>{name}  {figure:.3f}</source>
   <translation>{name}  {figure:.3f}</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>Press Evaluate to draw this. It needs about a dozen rocks or groups.</source>
   <translation>按“评估”即可绘制。约需十二块石块或十二个分组。</translation>
  </message>
  <message>
   <location filename="../../gui/train/details_page.py" />
   <source>Nothing more to show</source>
   <translation>没有更多内容</translation>
  </message>
  <message>
   <location filename="../../gui/train/details_page.py" />
   <source>Some recipes, such as selected-svm, show here what they chose in training.</source>
   <translation>某些方案（如 selected-svm）会在此显示训练时作出的选择。</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Too few rocks to compare</source>
   <translation>石块太少，无法比较</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Relief and MRMR (this recipe)</source>
   <translation>Relief 加 MRMR（本方案）</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Relief alone</source>
   <translation>仅 Relief</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>MRMR alone</source>
   <translation>仅 MRMR</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>No selection</source>
   <translation>不作选择</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Relief and MRMR, without LBP</source>
   <translation>Relief 加 MRMR，不含 LBP</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Brightness alone</source>
   <translation>仅亮度</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Features, on average</source>
   <translation>平均特征数</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Each view is judged once, by an SVM whose features and settings were chosen without its rock. On few rocks, a few errors more or less are chance.</source>
   <translation>每个视图判别一次，所用 SVM 的特征和参数是在不含该石块的情况下选定的。石块较少时，相差几个错误纯属偶然。</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Errors on held-out rocks</source>
   <translation>留出石块上的错误</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>SVM (this recipe)</source>
   <translation>SVM（本方案）</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Nearest neighbours</source>
   <translation>最近邻</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Decision tree</source>
   <translation>决策树</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Random forest</source>
   <translation>随机森林</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Curves need rocks of both ore and waste. Set the streams and train again.</source>
   <translation>绘制曲线需要同时有矿石和废石。请设置去向后重新训练。</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>ROC of ore against waste, with its area</source>
   <translation>矿石对废石的 ROC 曲线及其面积</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Texture: second moment</source>
   <translation>纹理：二阶矩</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Texture: contrast</source>
   <translation>纹理：对比度</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Texture: homogeneity</source>
   <translation>纹理：同质性</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Texture: entropy</source>
   <translation>纹理：熵</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>LBP: {count} brighter</source>
   <translation>LBP：{count} 个更亮</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>LBP: not uniform</source>
   <translation>LBP：非均匀</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Hue: mean</source>
   <translation>色调：均值</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Hue: deviation</source>
   <translation>色调：标准差</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Hue: skew</source>
   <translation>色调：偏度</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Saturation: mean</source>
   <translation>饱和度：均值</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Saturation: deviation</source>
   <translation>饱和度：标准差</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Saturation: skew</source>
   <translation>饱和度：偏度</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Value: mean</source>
   <translation>明度：均值</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Value: deviation</source>
   <translation>明度：标准差</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Value: skew</source>
   <translation>明度：偏度</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Grey: mean</source>
   <translation>灰度：均值</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Grey: deviation</source>
   <translation>灰度：标准差</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Grey: skew</source>
   <translation>灰度：偏度</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/features_page.py" />
   <source>Only these are used on the belt. C is {cost:.3g} and gamma {gamma:.3g}.</source>
   <translation>皮带上只使用这些特征。C 为 {cost:.3g}，gamma 为 {gamma:.3g}。</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/features_page.py" />
   <source>Features chosen: {count} of 26</source>
   <translation>已选特征：26 个中的 {count} 个</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/features_page.py" />
   <source>The choice was made on these scores, so they flatter it. A feature is added only if it earns its place.</source>
   <translation>选择是依据这些得分作出的，因此得分偏乐观。只有确有贡献的特征才会加入。</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/features_page.py" />
   <source>Accuracy as features are added</source>
   <translation>准确率随特征增加的变化</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/features_page.py" />
   <source>Relief weights</source>
   <translation>Relief 权重</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/features_page.py" />
   <source>Chosen</source>
   <translation>已选</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/features_page.py" />
   <source>Ranked</source>
   <translation>已排序</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/features_page.py" />
   <source>Dropped</source>
   <translation>已舍弃</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/features_page.py" />
   <source>Right (%)</source>
   <translation>正确率 (%)</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/features_page.py" />
   <source>Ranking {number}</source>
   <translation>排序 {number}</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/parts.py" />
   <source>Rocks are held out in turn for this, so two classes each need rocks from at least two groups. Tag more rocks and train again.</source>
   <translation>此处需轮流留出石块，因此至少两个类别各需来自两个以上分组的石块。请多标注一些后重新训练。</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/parts.py" />
   <source>Right</source>
   <translation>正确率</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/parts.py" />
   <source>{size:.1f}</source>
   <translation>{size:.1f}</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/parts.py" />
   <source>{wrong} of {tested}</source>
   <translation>{wrong} / {tested}</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/sparse_view.py" />
   <source>Sparse (this recipe)</source>
   <translation>稀疏（本方案）</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/sparse_view.py" />
   <source>Not sparse: one prior for all weights</source>
   <translation>非稀疏：所有权重共用一个先验</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/sparse_view.py" />
   <source>Not sparse: no prior</source>
   <translation>非稀疏：无先验</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/sparse_view.py" />
   <source>Weights, on average</source>
   <translation>平均权重数</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/sparse_view.py" />
   <source>Each patch is judged once, by a model that never saw its rock. The first three rows use the same features.</source>
   <translation>每个图像块判别一次，所用模型从未见过该石块。前三行使用相同的特征。</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/sparse_view.py" />
   <source>Errors on the patches of held-out rocks</source>
   <translation>留出石块的图像块上的错误</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/sparse_view.py" />
   <source>Candidate patch</source>
   <translation>候选图像块</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/sparse_view.py" />
   <source>Size of its weight</source>
   <translation>权重大小</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/sparse_view.py" />
   <source>Weights kept: {kept} of {offered}</source>
   <translation>保留的权重：{offered} 个中的 {kept} 个</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/sparse_view.py" />
   <source>A new patch is compared only with those that kept a weight, in {count} dimensions.</source>
   <translation>新图像块只与保留了权重的图像块比较，维数为 {count}。</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/views.py" />
   <source>Chosen features</source>
   <translation>已选特征</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/views.py" />
   <source>What selection is worth</source>
   <translation>特征选择的作用</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/views.py" />
   <source>Other classifiers</source>
   <translation>其他分类器</translation>
  </message>
  <message>
   <location filename="../../gui/train/figures.py" />
   <source>{share:.1f} %</source>
   <translation>{share:.1f} %</translation>
  </message>
  <message>
   <location filename="../../gui/train/figures.py" />
   <source>{number:.2f}</source>
   <translation>{number:.2f}</translation>
  </message>
  <message>
   <location filename="../../gui/train/figures.py" />
   <source>{low:.1f} to {high:.1f} %</source>
   <translation>{low:.1f} 至 {high:.1f} %</translation>
  </message>
  <message>
   <location filename="../../gui/train/figures.py" />
   <source>{low} to {high}</source>
   <translation>{low} 至 {high}</translation>
  </message>
  <message>
   <location filename="../../gui/train/heading.py" />
   <source>{rocks} rocks, {splits} splits</source>
   <translation>{rocks} 块石块，{splits} 次划分</translation>
  </message>
  <message>
   <location filename="../../gui/train/heading.py" />
   <source>The rocks or their labels have changed since these scores. Evaluate again.</source>
   <translation>评分之后石块或其标注已有变动。请重新评估。</translation>
  </message>
  <message>
   <location filename="../../gui/train/heading.py" />
   <source>These scores are for this recipe on today's rocks, but this model was trained on others. Train again to have the model that they describe.</source>
   <translation>这些评分针对本方案和当前的石块，而此模型是用另一批石块训练的。重新训练才能得到评分所描述的模型。</translation>
  </message>
  <message>
   <location filename="../../gui/train/heading.py" />
   <source>The stream of {classes} has changed, but this model still sorts the old way. Train again.</source>
   <translation>{classes} 的去向已更改，但此模型仍按原方式分选。请重新训练。</translation>
  </message>
  <message>
   <location filename="../../gui/train/jobs.py" />
   <source>Training {recipe}</source>
   <translation>正在训练 {recipe}</translation>
  </message>
  <message>
   <location filename="../../gui/train/jobs.py" />
   <source>Evaluating {recipe}</source>
   <translation>正在评估 {recipe}</translation>
  </message>
  <message>
   <location filename="../../gui/train/jobs.py" />
   <source>Comparing recipes</source>
   <translation>正在比较方案</translation>
  </message>
  <message>
   <location filename="../../gui/train/jobs.py" />
   <source>Scoring the new model</source>
   <translation>正在为新模型评分</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>Count rocks or tiles</source>
   <translation>按石块或图块计数</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>Views in this cell</source>
   <translation>此单元格中的视图</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>Show the tiles</source>
   <translation>显示图块</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>Open in Annotate</source>
   <translation>在“标注”中打开</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>Rows are the truth and columns the verdict. Bold figures change stream.</source>
   <translation>行为真实类别，列为判定结果。粗体数字表示去向改变。</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>Views of {answer} taken for {verdict}: {count}</source>
   <translation>{answer} 被判为 {verdict} 的视图：{count}</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>{rock}, view {side}: {count} of {total} tiles</source>
   <translation>{rock}，视图 {side}：{total} 个图块中的 {count} 个</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>{rock}, view {side}: in {count} of {total} tests</source>
   <translation>{rock}，视图 {side}：{total} 次测试中的 {count} 次</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>{rock}, view {side}</source>
   <translation>{rock}，视图 {side}</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>This cell is empty. Choose another to see its rocks.</source>
   <translation>此单元格为空。请另选一个以查看其石块。</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>While held out: {shares}</source>
   <translation>留出时：{shares}</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>&lt;{count:.1f}</source>
   <translation>&lt;{count:.1f}</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>{count:,.0f}</source>
   <translation>{count:,.0f}</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>{count:.1f}</source>
   <translation>{count:.1f}</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>{name} {share:.0f} %</source>
   <translation>{name} {share:.0f} %</translation>
  </message>
  <message>
   <location filename="../../gui/train/model_list.py" />
   <source>Models</source>
   <translation>模型</translation>
  </message>
  <message>
   <location filename="../../gui/train/model_list.py" />
   <source>Put on the &amp;belt</source>
   <translation>用于皮带(&amp;B)</translation>
  </message>
  <message>
   <location filename="../../gui/train/model_list.py" />
   <source>&amp;Go back</source>
   <translation>换回(&amp;G)</translation>
  </message>
  <message>
   <location filename="../../gui/train/model_list.py" />
   <source>Put {name} back on the belt</source>
   <translation>将皮带上的模型换回 {name}</translation>
  </message>
  <message>
   <location filename="../../gui/train/model_list.py" />
   <source>{name} is now the model on the belt.</source>
   <translation>皮带现在使用模型 {name}。</translation>
  </message>
  <message>
   <location filename="../../gui/train/model_list.py" />
   <source>MCC {score}</source>
   <translation>MCC {score}</translation>
  </message>
  <message>
   <location filename="../../gui/train/model_list.py" />
   <source>No MCC</source>
   <translation>无 MCC</translation>
  </message>
  <message>
   <location filename="../../gui/train/model_list.py" />
   <source>Not evaluated</source>
   <translation>未评估</translation>
  </message>
  <message>
   <location filename="../../gui/train/model_list.py" />
   <source>{rocks} rocks, {side} px, {time:%Y-%m-%d %H:%M}</source>
   <translation>{rocks} 块，{side} px，{time:%Y-%m-%d %H:%M}</translation>
  </message>
  <message>
   <location filename="../../gui/train/model_list.py" />
   <source>{name}, on the belt</source>
   <translation>{name}，皮带在用</translation>
  </message>
  <message>
   <location filename="../../gui/train/result_page.py" />
   <source>Evaluate</source>
   <translation>评估</translation>
  </message>
  <message>
   <location filename="../../gui/train/result_page.py" />
   <source>No model yet</source>
   <translation>尚无模型</translation>
  </message>
  <message>
   <location filename="../../gui/train/result_page.py" />
   <source>Train a model; it is then scored by itself.</source>
   <translation>请训练一个模型，随后会自动评分。</translation>
  </message>
  <message>
   <location filename="../../gui/train/result_page.py" />
   <source>Not evaluated yet</source>
   <translation>尚未评估</translation>
  </message>
  <message>
   <location filename="../../gui/train/result_page.py" />
   <source>Results appear here as they come.</source>
   <translation>结果将陆续显示在此处。</translation>
  </message>
  <message>
   <location filename="../../gui/train/result_page.py" />
   <source>Evaluating trains the recipe on some rocks and tests it on the others.</source>
   <translation>评估时用一部分石块训练该方案，用其余石块测试。</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>MCC, ore against waste</source>
   <translation>MCC，矿石对废石</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>The share of rocks that were sent to the wrong stream.</source>
   <translation>去向错误的石块所占比例。</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>The share of rocks that were given another class.</source>
   <translation>被判为其他类别的石块所占比例。</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>Sides disagree</source>
   <translation>各面不一致</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>Of rocks with several views, the share whose views go to different streams.</source>
   <translation>在有多个视图的石块中，各视图去向不同的比例。</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>needs ore and waste</source>
   <translation>需要矿石和废石</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>only streams are compared</source>
   <translation>只比较去向</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>each rock has one view</source>
   <translation>每块只有一个视图</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>Rocks: ore against waste</source>
   <translation>石块：矿石对废石</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>Rocks: {name}</source>
   <translation>石块：{name}</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>Tiles: ore against waste</source>
   <translation>图块：矿石对废石</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>Tiles: {name}</source>
   <translation>图块：{name}</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>TPR</source>
   <translation>TPR</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>TNR</source>
   <translation>TNR</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>PPV</source>
   <translation>PPV</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>NPV</source>
   <translation>NPV</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>One side of a rock is judged at a time, as one camera sees it. The 95 % intervals narrow with more rocks, not with more splits. {unknown} of the rocks were flagged as unknown and sent to ore.</source>
   <translation>每次只判别石块的一面，与单台相机所见相同。95 % 置信区间随石块增多而变窄，与划分次数无关。{unknown} 的石块被标为未知并归入矿石。</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>Matthews correlation: 1 is perfect, and 0 is no better than chance.</source>
   <translation>马修斯相关系数：1 为完美，0 与随机猜测无异。</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>True positive rate: of the ore, or of this class, the share that was found.</source>
   <translation>真阳性率：矿石（或此类别）中被找出的比例。</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>True negative rate: of the rest, the share that was rightly turned away.</source>
   <translation>真阴性率：其余部分中被正确排除的比例。</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>Positive predictive value: of what was called ore or this class, the share that is.</source>
   <translation>阳性预测值：判为矿石（或此类别）的部分中确实如此的比例。</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>Negative predictive value: of what was turned away, the share that should have been.</source>
   <translation>阴性预测值：被排除的部分中确应排除的比例。</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>Train a model</source>
   <translation>训练模型</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>{side} px</source>
   <translation>{side} px</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>As set for the project</source>
   <translation>按项目设置</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>Find it in each picture</source>
   <translation>在每幅图像中识别</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>R+G+B up to</source>
   <translation>R+G+B 不超过</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>Belt threshold</source>
   <translation>皮带阈值</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>Folder of the pretrained backbone</source>
   <translation>预训练骨干网络的文件夹</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>Download once</source>
   <translation>下载一次</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>&amp;Train</source>
   <translation>训练(&amp;T)</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>Belt</source>
   <translation>皮带</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>&amp;Recipe</source>
   <translation>方案(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>Tile</source>
   <translation>图块</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>Backbone</source>
   <translation>骨干网络</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Go to Annotate</source>
   <translation>转到“标注”</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Epoch</source>
   <translation>轮次</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Data and settings</source>
   <translation>数据与设置</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Notes from training</source>
   <translation>训练提示</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Warnings about the data appear here during training.</source>
   <translation>训练期间，有关数据的警告将显示在此处。</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Training</source>
   <translation>训练</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Training. The belt and the other workspaces carry on.</source>
   <translation>正在训练。皮带和其他工作区照常工作。</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>A model learns from examples. Tag rocks of at least two classes first.</source>
   <translation>模型从示例中学习。请先标注至少两个类别的石块。</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>{rocks} rocks are tagged, in {classes} classes. Choose a recipe and press Train.</source>
   <translation>已标注 {rocks} 块石块，共 {classes} 个类别。请选择方案并按“训练”。</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>No loss curve</source>
   <translation>无损失曲线</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>This recipe is not trained in epochs. See Scores for how good it is.</source>
   <translation>此方案不按轮次训练。其效果请见“评分”。</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>{name} ({count})</source>
   <translation>{name} ({count})</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Recipe: {name}</source>
   <translation>方案：{name}</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Trained: {time:%Y-%m-%d %H:%M}</source>
   <translation>训练时间：{time:%Y-%m-%d %H:%M}</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Rocks: {counts}</source>
   <translation>石块：{counts}</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Tile: {side} px</source>
   <translation>图块：{side} px</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Belt: found in each picture</source>
   <translation>皮带：在每幅图像中识别</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Belt: R + G + B up to {threshold}</source>
   <translation>皮带：R + G + B 不超过 {threshold}</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Scale: {scale:.2f} px/mm</source>
   <translation>比例尺：{scale:.2f} px/mm</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Data fingerprint: {digest}</source>
   <translation>数据指纹：{digest}</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Threshold (%)</source>
   <translation>阈值 (%)</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Share of the rocks (%)</source>
   <translation>石块占比 (%)</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Ore kept</source>
   <translation>保留的矿石</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Of the ore rocks, the share kept.</source>
   <translation>矿石中被保留的比例。</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Waste rejected</source>
   <translation>抛除的废石</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Of the waste rocks, the share rejected.</source>
   <translation>废石中被抛除的比例。</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>1 is perfect, and 0 is chance.</source>
   <translation>1 为完美，0 为随机。</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Of the feed's metal, the share kept.</source>
   <translation>原矿金属量中被保留的比例。</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Of the feed's mass, the share kept.</source>
   <translation>原矿质量中被保留的比例。</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Gain</source>
   <translation>收益</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>For each tonne of feed, against not sorting.</source>
   <translation>每吨原矿，相对于不分选。</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Sort by this &amp;vote</source>
   <translation>按此表决规则分选(&amp;V)</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Trying the vote</source>
   <translation>正在试算表决规则</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Lead of ore over waste (50 is a tie)</source>
   <translation>矿石对废石的领先程度（50 为持平）</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>needs assays</source>
   <translation>需要化验结果</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>needs prices</source>
   <translation>需要价格</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Gain, {currency}/t</source>
   <translation>收益，{currency}/t</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>On held-out rocks. Unknown rocks always go to ore.</source>
   <translation>基于留出石块。未知石块一律归入矿石。</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Recovery, mass pull and gain hold for this sample only.</source>
   <translation>回收率、产率和收益仅适用于此样品。</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>For the highest profit, enter assays, prices and costs in Assays.</source>
   <translation>要求得最高利润，请在“化验”中输入化验结果、价格和成本。</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Saving the vote</source>
   <translation>正在保存表决规则</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>{name}, with this vote, is now on the belt.</source>
   <translation>皮带现在使用 {name} 和此表决规则。</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_rules.py" />
   <source>Majority: the class with the largest share decides</source>
   <translation>多数：由占比最大的类别决定</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_rules.py" />
   <source>Majority, or a trace of this class:</source>
   <translation>多数，或含有少量此类别：</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_rules.py" />
   <source>Ore share: the ore classes together</source>
   <translation>矿石占比：各矿石类别合计</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_rules.py" />
   <source>The class whose trace makes a rock ore</source>
   <translation>只要少量出现就判为矿石的类别</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_rules.py" />
   <source>A class's share of the rock's tiles or, in some recipes, its probability.</source>
   <translation>某类别在石块图块中的占比；在某些方案中为其概率。</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_rules.py" />
   <source>Set it for the highest profit</source>
   <translation>设为利润最高点</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_rules.py" />
   <source>The majority vote has no threshold</source>
   <translation>多数表决没有阈值</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_rules.py" />
   <source>Ore from a share of {share:.0f} %</source>
   <translation>占比达到 {share:.0f} % 即为矿石</translation>
  </message>
  <message>
   <location filename="../../gui/train/workspace.py" />
   <source>Mistakes</source>
   <translation>错判</translation>
  </message>
  <message>
   <location filename="../../gui/train/workspace.py" />
   <source>Curves</source>
   <translation>曲线</translation>
  </message>
  <message>
   <location filename="../../gui/train/workspace.py" />
   <source>Details</source>
   <translation>详情</translation>
  </message>
  <message>
   <location filename="../../gui/train/workspace.py" />
   <source>Compare</source>
   <translation>比较</translation>
  </message>
  <message>
   <location filename="../../gui/train/workspace.py" />
   <source>Tick the recipes to compare.</source>
   <translation>请勾选要比较的方案。</translation>
  </message>
  <message>
   <location filename="../../gui/train/workspace.py" />
   <source>{name} is trained. The belt keeps its model until you change it.</source>
   <translation>{name} 已训练完成。在您更换之前，皮带仍使用原模型。</translation>
  </message>
  <message>
   <location filename="../../gui/train/workspace.py" />
   <source>{name} is trained and on the belt.</source>
   <translation>{name} 已训练完成并用于皮带。</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/overlay_chooser.py" />
   <source>Overlay</source>
   <translation>叠加显示</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/overlay_chooser.py" />
   <source>What is drawn over the rocks</source>
   <translation>叠加在石块上的内容</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/overlay_chooser.py" />
   <source>Labels</source>
   <translation>文字标签</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/overlay_chooser.py" />
   <source>No overlay</source>
   <translation>不叠加</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/overlay_chooser.py" />
   <source>Outlines</source>
   <translation>轮廓</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/overlay_chooser.py" />
   <source>Mask</source>
   <translation>掩膜</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/overlay_chooser.py" />
   <source>Class map</source>
   <translation>类别图</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/overlay_chooser.py" />
   <source>Probability of {name}</source>
   <translation>{name} 的概率</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/picture_view.py" />
   <source>Picture</source>
   <translation>图像</translation>
  </message>
  <message>
   <location filename="../../language/fonts.py" />
   <source>Chinese needs a font. On Debian or Ubuntu, run: sudo apt install fonts-noto-cjk</source>
   <translation>显示中文需要字体。在 Debian 或 Ubuntu 上请运行：sudo apt install fonts-noto-cjk</translation>
  </message>
  <message>
   <location filename="../../language/language.py" />
   <source>benchsort does not speak “{name}”. Choose one of {codes}.</source>
   <translation>benchsort 不支持语言“{name}”。请从 {codes} 中选择。</translation>
  </message>
  <message>
   <location filename="../../language/notation.py" />
   <source>“{text}” could be a decimal or thousands. Type it like {example}.</source>
   <translation>“{text}”既可能是小数，也可能带千位分隔符。请按 {example} 的形式输入。</translation>
  </message>
  <message>
   <location filename="../../learning/dataset.py" />
   <source>Looking at the belt</source>
   <translation>正在查看皮带</translation>
  </message>
  <message>
   <location filename="../../learning/dataset.py" />
   <source>Measuring picture {done} of {total}</source>
   <translation>正在测量第 {done} 幅图像，共 {total} 幅</translation>
  </message>
  <message>
   <location filename="../../learning/dataset.py" />
   <source>The paint of {name} covers no more than half of any tile on a rock, so that class cannot be learned. Paint wider regions, or choose smaller tiles.</source>
   <translation>{name} 的涂画在石块的任何图块上都未超过一半，因此无法学习该类别。请涂更宽的区域，或选择更小的图块。</translation>
  </message>
  <message>
   <location filename="../../learning/dataset.py" />
   <source>Rocks were found in the pictures of fewer than two classes. Check the belt setting.</source>
   <translation>找到石块的图像不足两个类别。请检查皮带设置。</translation>
  </message>
  <message>
   <location filename="../../learning/dataset.py" />
   <source>Training from assays needs pictured rocks both above and below the cut-off; {project} has {count} assayed.</source>
   <translation>按化验结果训练需要高于和低于边界品位的已拍照石块；{project} 有 {count} 块已化验。</translation>
  </message>
  <message>
   <location filename="../../learning/dataset.py" />
   <source>Training needs tagged rocks of at least two classes; {project} has {count}.</source>
   <translation>训练需要至少两个类别的已标注石块；{project} 只有 {count} 个。</translation>
  </message>
  <message>
   <location filename="../../learning/dataset.py" />
   <source>The class {name} has no rocks and was left out.</source>
   <translation>类别 {name} 没有石块，已略去。</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/cautions.py" />
   <source>The scored rocks are all of one stream, so ore against waste has no score. Check which classes are ore, and the cut-off.</source>
   <translation>参与评分的石块去向全都相同，因此无法给出矿石对废石的评分。请检查哪些类别是矿石，以及边界品位。</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/cautions.py" />
   <source>Too few rocks for a firm score: {classes}. Each class needs {least} or more.</source>
   <translation>石块太少，评分不可靠：{classes}。每个类别至少需要 {least} 块。</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/cautions.py" />
   <source>Too few groups for a firm score: {classes}. Each class needs {least} or more.</source>
   <translation>分组太少，评分不可靠：{classes}。每个类别至少需要 {least} 个。</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/cautions.py" />
   <source>The feed holds {classes}, of which no rock was scored.</source>
   <translation>原矿中含有 {classes}，但没有此类石块参与评分。</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/cross_validation.py" />
   <source>There are too few rocks to evaluate. Two classes each need at least two rocks from different groups, one to learn from and one to test on; they have {counts}.</source>
   <translation>石块太少，无法评估。至少两个类别各需两块来自不同分组的石块，一块用于学习，一块用于测试；现有 {counts}。</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/cross_validation.py" />
   <source>{done} of {total} trainings done</source>
   <translation>已完成 {done} 次训练，共 {total} 次</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/curves.py" />
   <source>More rocks should help: {fewer:.0f} rocks gave {before:.1%} errors, and {more:.0f} gave {after:.1%}.</source>
   <translation>增加石块应有帮助：{fewer:.0f} 块时错误率为 {before:.1%}，{more:.0f} 块时为 {after:.1%}。</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/curves.py" />
   <source>More rocks of the same kinds are unlikely to help: {fewer:.0f} rocks gave {before:.1%} errors, and {more:.0f} gave {after:.1%}.</source>
   <translation>增加同类石块不太可能有帮助：{fewer:.0f} 块时错误率为 {before:.1%}，{more:.0f} 块时为 {after:.1%}。</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/curves.py" />
   <source>There are too few rocks to tell whether more would help: {fewer:.0f} rocks gave {before:.1%} errors, and {more:.0f} gave {after:.1%}. Add more and evaluate again.</source>
   <translation>石块太少，无法判断增加是否有帮助：{fewer:.0f} 块时错误率为 {before:.1%}，{more:.0f} 块时为 {after:.1%}。请添加后重新评估。</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/marking.py" />
   <source>{project} has no assayed rocks to score against.</source>
   <translation>{project} 没有可供对照评分的已化验石块。</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/marking.py" />
   <source>{project} has no tagged rocks to score against.</source>
   <translation>{project} 没有可供对照评分的已标注石块。</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/marking.py" />
   <source>None of the held-out rocks is of a class that has a share of the feed.</source>
   <translation>留出的石块均不属于在原矿中有占比的类别。</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/marking.py" />
   <source>None of the held-out rocks has a tag to score against.</source>
   <translation>留出的石块均没有可供对照的标注。</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/marking.py" />
   <source>None of the held-out rocks has an assay to score against.</source>
   <translation>留出的石块均没有可供对照的化验结果。</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/mistakes.py" />
   <source>This view has been removed or moved since the evaluation.</source>
   <translation>评估之后此视图已被移除或移动。</translation>
  </message>
  <message>
   <location filename="../../learning/folds.py" />
   <source>This recipe needs tagged rocks, and there are none to train on.</source>
   <translation>此方案需要已标注的石块，但没有可用于训练的。</translation>
  </message>
  <message>
   <location filename="../../learning/fused/backbone.py" />
   <source>{path} is not the backbone {name}, or it is damaged.</source>
   <translation>{path} 不是骨干网络 {name}，或已损坏。</translation>
  </message>
  <message>
   <location filename="../../learning/fused/rock_head.py" />
   <source>Learning the classes</source>
   <translation>正在学习类别</translation>
  </message>
  <message>
   <location filename="../../learning/fused/weights.py" />
   <source>{folder} holds no backbone. It needs the file {file} of {name}.</source>
   <translation>{folder} 中没有骨干网络。需要 {name} 的文件 {file}。</translation>
  </message>
  <message>
   <location filename="../../learning/fused/weights.py" />
   <source>The backbone {name} could not be downloaded.</source>
   <translation>无法下载骨干网络 {name}。</translation>
  </message>
  <message>
   <location filename="../../learning/outcomes.py" />
   <source>Comparing the recipe with simpler ones</source>
   <translation>正在将该方案与较简单的方案比较</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/examples.py" />
   <source>{path} is not a folder.</source>
   <translation>{path} 不是文件夹。</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/examples.py" />
   <source>{path} holds no Labelme or COCO files and no pictures named &lt;stem&gt;_mask.</source>
   <translation>{path} 中没有 Labelme 或 COCO 文件，也没有名为 &lt;名称&gt;_mask 的图像。</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/examples.py" />
   <source>No outline in {path} is labelled {label}; the labels are {labels}.</source>
   <translation>{path} 中没有标签为 {label} 的轮廓；现有标签为 {labels}。</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/examples.py" />
   <source>{path} has no picture of the same name beside it.</source>
   <translation>{path} 旁边没有同名图像。</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/examples.py" />
   <source>{mask} is not the size of {picture}.</source>
   <translation>{mask} 与 {picture} 的尺寸不同。</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/fitting.py" />
   <source>Learning outlines from {count} picture(s)</source>
   <translation>正在从 {count} 幅图像学习轮廓</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/fitting.py" />
   <source>The pretrained weights for the {network} network could not be downloaded from huggingface.co; go online for the first training, or train from scratch.</source>
   <translation>无法从 huggingface.co 下载 {network} 网络的预训练权重；首次训练请联网，或从头训练。</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/scoring.py" />
   <source>Not scored: there were too few separate pictures to hold any out.</source>
   <translation>未评分：独立的图像太少，无法留出。</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/scoring.py" />
   <source>No rock was matched in {pictures} unseen picture(s).</source>
   <translation>在 {pictures} 幅未见过的图像中没有匹配到石块。</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/scoring.py" />
   <source>On {rocks} rocks in {pictures} unseen picture(s): F1 {f1:.2f}, {recall:.0%} of the rocks found, {pixel_accuracy:.0%} of the pixels right, P50 {p50_error:+.0%}, P80 {p80_error:+.0%}.</source>
   <translation>在 {pictures} 幅未见过的图像中的 {rocks} 块石块上：F1 {f1:.2f}，石块检出率 {recall:.0%}，像素正确率 {pixel_accuracy:.0%}，P50 {p50_error:+.0%}，P80 {p80_error:+.0%}。</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/settings.py" />
   <source>Training outlines needs PyTorch, which this copy of benchsort lacks. Install the full edition or, in the source folder, run pip install ".[deep]".</source>
   <translation>训练轮廓模型需要 PyTorch，此 benchsort 未包含。请安装完整版，或在源码文件夹中运行 pip install ".[deep]"。</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/training.py" />
   <source>Training needs at least {needed} outlined rocks, but there are {count}.</source>
   <translation>训练至少需要 {needed} 块已勾画轮廓的石块，现只有 {count} 块。</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/training.py" />
   <source>Together the pictures exceed the limit of {limit} megapixels for training.</source>
   <translation>图像总计超过了训练上限 {limit} 百万像素。</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/video.py" />
   <source>Outlining frame {number}</source>
   <translation>正在提取第 {number} 帧的轮廓</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/video.py" />
   <source>{path} is not a video that can be read.</source>
   <translation>{path} 不是可读取的视频。</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/__init__.py" />
   <source>Tile and whole-rock evidence together. The fewest errors.</source>
   <translation>综合图块与整块石块的信息。错误最少。</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/__init__.py" />
   <source>The published method: 36 features a tile, one network a class. The fastest.</source>
   <translation>文献方法：每个图块 36 个特征，每个类别一个网络。速度最快。</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/__init__.py" />
   <source>The published method, trained from assays instead of tags.</source>
   <translation>文献方法，用化验结果而非标注训练。</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/__init__.py" />
   <source>The 36 features with a support vector machine.</source>
   <translation>36 个特征加支持向量机。</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/__init__.py" />
   <source>A VGG-19 network on each tile's pixels. Slow.</source>
   <translation>对每个图块的像素使用 VGG-19 网络。速度慢。</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/__init__.py" />
   <source>A few selected features of the whole rock, for coal and gangue.</source>
   <translation>选用整块石块的少数特征，用于煤和矸石。</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/__init__.py" />
   <source>Sparse Bayesian learning on grey patches, for coal and rock.</source>
   <translation>对灰度图像块作稀疏贝叶斯学习，用于煤岩识别。</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/__init__.py" />
   <source>There is no recipe named {name}. Choose one of {names}.</source>
   <translation>没有名为 {name} 的方案。请从 {names} 中选择。</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/best.py" />
   <source>Learning the class map</source>
   <translation>正在学习类别图</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/best.py" />
   <source>The pretrained backbone could not be downloaded, so this model was trained without it and will make more errors. Connect to the internet or choose the backbone's folder, and train again.</source>
   <translation>无法下载预训练骨干网络，此模型训练时未使用它，错误会更多。请联网或选择骨干网络的文件夹，然后重新训练。</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/selected_svm.py" />
   <source>Choosing features needs two classes with rocks from two groups each, so the strong features were all kept.</source>
   <translation>特征选择需要两个类别各有来自两个分组的石块，因此保留了全部强特征。</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/selected_svm.py" />
   <source>Choosing features</source>
   <translation>正在选择特征</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/sparse_bayes.py" />
   <source>Finding the patches that matter</source>
   <translation>正在寻找关键的图像块</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/tiles_svm.py" />
   <source>Fitting the support vector machines</source>
   <translation>正在拟合支持向量机</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/tiles_vgg19.py" />
   <source>Training tiles-vgg19 needs PyTorch, which this copy of benchsort lacks. Install the full edition or, in the source folder, run pip install ".[deep]".</source>
   <translation>训练 tiles-vgg19 需要 PyTorch，此 benchsort 未包含。请安装完整版，或在源码文件夹中运行 pip install ".[deep]"。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/columns.py" />
   <source>Cells of “{name}” that are not numbers count as missing: {count}, such as “{text}” on line {line}.</source>
   <translation>“{name}”中不是数字的单元格按缺失处理：共 {count} 个，例如第 {line} 行的“{text}”。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/comparing.py" />
   <source>Too few rows are known to hold any out for scoring.</source>
   <translation>已知的行太少，无法留出用于评分。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/comparing.py" />
   <source>Rows were held out singly, not by hole, which can flatter the scores.</source>
   <translation>按单行而非按钻孔留出，评分可能偏高。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/comparing.py" />
   <source>On held-out rows these rules do no better than chance.</source>
   <translation>在留出的行上，这些规则不比随机猜测好。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/comparing.py" />
   <source>These rules miss most of the ore. If the rows taken as waste are only unlabelled, learn again with the rest as unknown.</source>
   <translation>这些规则漏掉了大部分矿石。如果当作废石的行只是未标记，请将其余设为未知后重新学习。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/comparing.py" />
   <source>Growing an ID3 tree to compare</source>
   <translation>正在生成用于比较的 ID3 树</translation>
  </message>
  <message>
   <location filename="../../learning/rules/comparing.py" />
   <source>Growing a C4.5 tree to compare</source>
   <translation>正在生成用于比较的 C4.5 树</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>Ore if {conditions}</source>
   <translation>若 {conditions}，则为矿石</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>Waste if {conditions}</source>
   <translation>若 {conditions}，则为废石</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>{first} and {second}</source>
   <translation>{first} 且 {second}</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>{rows:,} row(s): {ore:,} known ore, {waste:,} known waste</source>
   <translation>{rows:,} 行：已知矿石 {ore:,} 行，已知废石 {waste:,} 行</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>{rows:,} row(s): {ore:,} known ore</source>
   <translation>{rows:,} 行：已知矿石 {ore:,} 行</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>Scored on {rows:,} held-out rows.</source>
   <translation>在 {rows:,} 个留出行上评分。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>Left out for lack of a value: {rows:,}.</source>
   <translation>因缺值而略去：{rows:,}。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>The unlabelled rows hold ore too, so accuracy cannot be known, and ROC area and KS are lower bounds.</source>
   <translation>未标记的行中也有矿石，因此无法得知准确率，ROC 面积和 KS 只是下限。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>Accuracy</source>
   <translation>准确率</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>Ore called ore</source>
   <translation>矿石判为矿石</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>Waste called ore</source>
   <translation>废石判为矿石</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>ROC area</source>
   <translation>ROC 面积</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>Known ore called ore</source>
   <translation>已知矿石判为矿石</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>Unlabelled called ore</source>
   <translation>未标记判为矿石</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>ROC area, at least</source>
   <translation>ROC 面积下限</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>KS, at least</source>
   <translation>KS 下限</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>Leaves</source>
   <translation>叶节点数</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>{value:.0f}</source>
   <translation>{value:.0f}</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>–</source>
   <translation>–</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>{value:.1f} %</source>
   <translation>{value:.1f} %</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>{value:.3f}</source>
   <translation>{value:.3f}</translation>
  </message>
  <message>
   <location filename="../../learning/rules/features.py" />
   <source>{path}: column “{name}” holds no numbers.</source>
   <translation>{path}：“{name}”列中没有数字。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/features.py" />
   <source>{path} has no iron for the preset, such as TFe, Fe, FeOT, or FeO with Fe2O3.</source>
   <translation>{path} 没有预设所需的铁含量列，如 TFe、Fe、FeOT，或 FeO 加 Fe2O3。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/features.py" />
   <source>{path}: choose the columns to learn from.</source>
   <translation>{path}：请选择用于学习的列。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/features.py" />
   <source>The rules need {name}, which cannot be derived from the iron in {path}.</source>
   <translation>规则需要 {name}，但无法由 {path} 中的铁含量推算。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/features.py" />
   <source>“{found}” is read as {name}.</source>
   <translation>“{found}”识别为 {name}。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/features.py" />
   <source>{path}: the rules need “{name}”, which could be any of {names}. Give one that name.</source>
   <translation>{path}：规则需要“{name}”，它可能是 {names} 中的任何一列。请将其中一列改为该名称。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/fitting.py" />
   <source>Learned from {ore} rows of ore and {waste} of waste.</source>
   <translation>学习自 {ore} 行矿石和 {waste} 行废石。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/fitting.py" />
   <source>Learned from {ore:,} rows of known ore. Of {unlabelled:,} unlabelled rows, the spies showed {reliable:,} to be waste. After {refits} fit(s), {found:,} look like ore.</source>
   <translation>学习自 {ore:,} 行已知矿石。在 {unlabelled:,} 个未标记行中，间谍样本表明 {reliable:,} 行是废石。经 {refits} 次拟合后，有 {found:,} 行像矿石。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/iron.py" />
   <source>{name} cannot be derived: there is no {inputs}.</source>
   <translation>无法推算 {name}：缺少 {inputs}。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/iron.py" />
   <source>{name} cannot be derived for any row.</source>
   <translation>任何一行都无法推算 {name}。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/iron.py" />
   <source>{name} allows only for {inputs}.</source>
   <translation>{name} 只计入了 {inputs}。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/labels.py" />
   <source>{path}, line {line}: “{text}” in column “{name}” is neither ore (1, yes), waste (0, no) nor empty. Say which values mean ore.</source>
   <translation>{path} 第 {line} 行：“{name}”列中的“{text}”既不是矿石 (1, yes)、废石 (0, no)，也不是空值。请指明哪些值表示矿石。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/model.py" />
   <source>{ore} ore, {waste} waste, {undecided} undecided for lack of a value.</source>
   <translation>矿石 {ore}，废石 {waste}，因缺值未判定 {undecided}。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/pruning.py" />
   <source>Pruning the tree by cross-validation</source>
   <translation>正在用交叉验证剪枝</translation>
  </message>
  <message>
   <location filename="../../learning/rules/rock_labels.py" />
   <source>No rock of {project} has an assay yet.</source>
   <translation>{project} 中尚无石块有化验结果。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/rock_labels.py" />
   <source>The ore rules use “{name}”, which is not a grade with a unit, so they cannot judge assayed rocks. Give it a heading such as “Zn (%)” and learn them again.</source>
   <translation>矿石规则用到了“{name}”，它不是带单位的品位，因此无法判别已化验的石块。请将表头改为“Zn (%)”这样的形式后重新学习。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/rock_labels.py" />
   <source>The ore rules need {symbol}, for which no rock of {project} is assayed.</source>
   <translation>矿石规则需要 {symbol}，但 {project} 中没有石块化验过该项。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/rules.py" />
   <source>{name} &gt; {low:f}</source>
   <translation>{name} &gt; {low:f}</translation>
  </message>
  <message>
   <location filename="../../learning/rules/rules.py" />
   <source>{name} &lt;= {high:f}</source>
   <translation>{name} &lt;= {high:f}</translation>
  </message>
  <message>
   <location filename="../../learning/rules/rules.py" />
   <source>{low:f} &lt; {name} &lt;= {high:f}</source>
   <translation>{low:f} &lt; {name} &lt;= {high:f}</translation>
  </message>
  <message>
   <location filename="../../learning/rules/training.py" />
   <source>Reading the columns</source>
   <translation>正在读取各列</translation>
  </message>
  <message>
   <location filename="../../learning/rules/training.py" />
   <source>Rows with none of the values are left out: {count}.</source>
   <translation>所有值均缺失的行已略去：{count}。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/training.py" />
   <source>{path}: no short rules on these columns tell the ore from the waste. If the rows taken as waste are only unlabelled, learn again with the rest as unknown.</source>
   <translation>{path}：基于这些列的简短规则无法区分矿石与废石。如果当作废石的行只是未标记，请将其余设为未知后重新学习。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/training.py" />
   <source>{path}: no short rules on these columns tell the known ore from the other rows.</source>
   <translation>{path}：基于这些列的简短规则无法区分已知矿石与其他行。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/training.py" />
   <source>{count} row(s) (is|are) undecided, mostly for lack of {name}. Rules learned without it may decide more.</source>
   <translation>有 {count} 行未判定，主要因为缺少 {name}。不用该列学习的规则也许能判定更多行。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/training.py" />
   <source>{path}: rules can be learned from at most {rows} rows and {columns} columns.</source>
   <translation>{path}：学习规则最多可用 {rows} 行、{columns} 列。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/training.py" />
   <source>{path}: learning needs at least {least} rows of known ore and {least} others, with values in the chosen columns. There are {ore} and {others}.</source>
   <translation>{path}：学习至少需要 {least} 行已知矿石和 {least} 个其他行，且所选列中有值。现分别为 {ore} 行和 {others} 行。</translation>
  </message>
  <message>
   <location filename="../../learning/rules/unlabelled.py" />
   <source>Hiding spies among the unlabelled rows</source>
   <translation>正在未标记的行中混入间谍样本</translation>
  </message>
  <message>
   <location filename="../../learning/rules/unlabelled.py" />
   <source>Labelling the unlabelled rows</source>
   <translation>正在标记未标记的行</translation>
  </message>
  <message>
   <location filename="../../learning/samples.py" />
   <source>No rock was found in {picture}.</source>
   <translation>在 {picture} 中未找到石块。</translation>
  </message>
  <message>
   <location filename="../../learning/tile_networks.py" />
   <source>Training, epoch {epoch}</source>
   <translation>正在训练，第 {epoch} 轮</translation>
  </message>
  <message>
   <location filename="../../learning/vgg.py" />
   <source>Training VGG-19, step {step} of {steps}</source>
   <translation>正在训练 VGG-19，第 {step} 步，共 {steps} 步</translation>
  </message>
  <message>
   <location filename="../../line/light.py" />
   <source>The light has drifted by {drift:+.0%} from what the model expects. Check the lamps, the lens and the exposure.</source>
   <translation>光照与模型的预期相差 {drift:+.0%}。请检查灯、镜头和曝光。</translation>
  </message>
  <message>
   <location filename="../../line/line.py" />
   <source>The belt is faster than is safe for this bench. Slow it down.</source>
   <translation>皮带速度超过了此试验台的安全速度。请减速。</translation>
  </message>
  <message>
   <location filename="../../line/line.py" />
   <source>The belt's speed must be above 0 m/s.</source>
   <translation>皮带速度必须大于 0 m/s。</translation>
  </message>
  <message>
   <location filename="../../line/line.py" />
   <source>This belt runs at {speed:g} m/s at most.</source>
   <translation>此皮带的最高速度为 {speed:g} m/s。</translation>
  </message>
  <message>
   <location filename="../../line/line.py" />
   <source>The camera's frame rate has not been measured yet. Try again.</source>
   <translation>相机帧率尚未测出。请重试。</translation>
  </message>
  <message>
   <location filename="../../line/line.py" />
   <source>The highest safe speed is {safe:.2f} m/s. {limit}</source>
   <translation>最高安全速度为 {safe:.2f} m/s。{limit}</translation>
  </message>
  <message>
   <location filename="../../line/line.py" />
   <source>This bench has no controller, and so no valves to arm.</source>
   <translation>此试验台没有控制器，因此没有可启用的阀。</translation>
  </message>
  <message>
   <location filename="../../line/line.py" />
   <source>Measure the scale in the set-up guide before arming the valves.</source>
   <translation>启用阀之前，请先在调试向导中测定比例尺。</translation>
  </message>
  <message>
   <location filename="../../line/line.py" />
   <source>Start the belt before the timing shot.</source>
   <translation>试喷之前请先启动皮带。</translation>
  </message>
  <message>
   <location filename="../../line/line.py" />
   <source>The camera's frames are out of step with its exposure signal. Check the wire between camera and controller, and that no other program is slowing the computer.</source>
   <translation>相机的帧与其曝光信号不同步。请检查相机与控制器之间的连线，并确认没有其他程序拖慢计算机。</translation>
  </message>
  <message>
   <location filename="../../line/recording.py" />
   <source>{path} holds no whole frame.</source>
   <translation>{path} 中没有完整的帧。</translation>
  </message>
  <message>
   <location filename="../../line/run_log.py" />
   <source>The project's disk has less than {size} MB free. Make room, or delete old runs.</source>
   <translation>项目所在磁盘的剩余空间不足 {size} MB。请腾出空间，或删除旧批次。</translation>
  </message>
  <message>
   <location filename="../../line/safe_speed.py" />
   <source>At {fps:.1f} frames a second, a faster belt could carry a rock of {size:.0f} mm past without one whole picture. Raise the frame rate or lengthen the view.</source>
   <translation>每秒 {fps:.1f} 帧时，皮带再快就可能拍不到 {size:.0f} mm 石块的完整图像。请提高帧率或加长视野。</translation>
  </message>
  <message>
   <location filename="../../line/safe_speed.py" />
   <source>A faster belt would bring rocks to the ejector, {distance:.0f} mm from the camera, before their valve could open. Move the ejector further away.</source>
   <translation>皮带再快，石块就会在阀打开之前到达距相机 {distance:.0f} mm 的剔除器。请将剔除器移远。</translation>
  </message>
  <message>
   <location filename="../../line/watchdog.py" />
   <source>The camera has fallen silent. Check its cable, then reconnect.</source>
   <translation>相机无响应。请检查线缆，然后重新连接。</translation>
  </message>
  <message>
   <location filename="../../line/watchdog.py" />
   <source>Frames are not being judged in time. Close other programs, or choose a faster model.</source>
   <translation>图像帧未能及时判定。请关闭其他程序，或选择更快的模型。</translation>
  </message>
  <message>
   <location filename="../../line/watchdog.py" />
   <source>Frames are not being judged any more. Close other programs, then reconnect.</source>
   <translation>图像帧已不再被判定。请关闭其他程序，然后重新连接。</translation>
  </message>
  <message>
   <location filename="../../line/watchdog.py" />
   <source>The belt does not move forwards. Check the drive, the encoder and the belt's direction in the set-up.</source>
   <translation>皮带没有向前运动。请检查变频器、编码器和调试中设置的皮带方向。</translation>
  </message>
  <message>
   <location filename="../../metallurgy/grades.py" />
   <source>“{term}” is not a new metal with its factor. Write it like Ag + 81 × Au.</source>
   <translation>“{term}”不是新的金属及其系数。请写成 Ag + 81 × Au 的形式。</translation>
  </message>
  <message>
   <location filename="../../metallurgy/rock_size.py" />
   <source>Rock {number} is oversize: {size:.0f} mm, and the limit is {limit:g} mm.</source>
   <translation>石块 {number} 超粒：{size:.0f} mm，上限为 {limit:g} mm。</translation>
  </message>
  <message>
   <location filename="../../metallurgy/rock_size.py" />
   <source>Rock {number} is a slab: {length:.0f} mm long and {width:.0f} mm wide.</source>
   <translation>石块 {number} 为条片状：长 {length:.0f} mm，宽 {width:.0f} mm。</translation>
  </message>
  <message>
   <location filename="../../metallurgy/rock_size.py" />
   <source>“{text}” is not a list of 1 to {most} sieve sizes, such as 12.5 19 25.</source>
   <translation>“{text}”不是由 1 至 {most} 个筛孔尺寸组成的列表，例如 12.5 19 25。</translation>
  </message>
  <message>
   <location filename="../../project/assays.py" />
   <source>The results in {name} are already in the project, from {earlier}.</source>
   <translation>{name} 中的结果已在项目中，来自 {earlier}。</translation>
  </message>
  <message>
   <location filename="../../project/backup.py" />
   <source>A backup cannot lie inside the project. Choose another folder or disk.</source>
   <translation>备份不能放在项目内部。请另选文件夹或磁盘。</translation>
  </message>
  <message>
   <location filename="../../project/backup.py" />
   <source>The backup in {folder} failed: {cause}.</source>
   <translation>备份到 {folder} 失败：{cause}。</translation>
  </message>
  <message>
   <location filename="../../project/backup.py" />
   <source>The backup needs {needed:,.0f} MB, but {folder} has only {free:,.0f} MB free.</source>
   <translation>备份需要 {needed:,.0f} MB，但 {folder} 只有 {free:,.0f} MB 可用空间。</translation>
  </message>
  <message>
   <location filename="../../project/backup.py" />
   <source>Copying and checking {name}</source>
   <translation>正在复制并校验 {name}</translation>
  </message>
  <message>
   <location filename="../../project/backup.py" />
   <source>The backup failed: {path} reads back changed.</source>
   <translation>备份失败：回读的 {path} 与原文件不一致。</translation>
  </message>
  <message>
   <location filename="../../project/bins.py" />
   <source>A bin needs a sample ID, by which its assay finds it.</source>
   <translation>料箱需要样品编号，化验结果据此对应。</translation>
  </message>
  <message>
   <location filename="../../project/bins.py" />
   <source>A rock or another bin already has the ID {name}.</source>
   <translation>已有石块或其他料箱使用编号 {name}。</translation>
  </message>
  <message>
   <location filename="../../project/campaign.py" />
   <source>This very picture is already a view of {name}.</source>
   <translation>这幅图像已是 {name} 的一个视图。</translation>
  </message>
  <message>
   <location filename="../../project/campaign.py" />
   <source>Scan or type a sample ID first.</source>
   <translation>请先扫描或输入样品编号。</translation>
  </message>
  <message>
   <location filename="../../project/campaign.py" />
   <source>{count} rocks are in view. Send one at a time.</source>
   <translation>视野中有 {count} 块石块。请每次只送一块。</translation>
  </message>
  <message>
   <location filename="../../project/campaign.py" />
   <source>The rock is cut by the edge of the picture.</source>
   <translation>石块被画面边缘截断。</translation>
  </message>
  <message>
   <location filename="../../project/campaign.py" />
   <source>A rock passed before it had an ID, and was not kept.</source>
   <translation>有一块石块在获得编号之前通过，未予保存。</translation>
  </message>
  <message>
   <location filename="../../project/campaign.py" />
   <source>A rock passed after the last side of {name}, and was not kept.</source>
   <translation>{name} 的最后一面之后又有石块通过，未予保存。</translation>
  </message>
  <message>
   <location filename="../../project/campaign.py" />
   <source>{name} still lacks side {side}. Send it past the camera again.</source>
   <translation>{name} 还缺 {side} 面。请让它再次经过相机。</translation>
  </message>
  <message>
   <location filename="../../project/classes.py" />
   <source>A project may have up to {limit} classes.</source>
   <translation>一个项目最多可有 {limit} 个类别。</translation>
  </message>
  <message>
   <location filename="../../project/classes.py" />
   <source>There is already a class named {name}.</source>
   <translation>已有名为 {name} 的类别。</translation>
  </message>
  <message>
   <location filename="../../project/classes.py" />
   <source>The key {key} already tags {name}.</source>
   <translation>按键 {key} 已用于标注 {name}。</translation>
  </message>
  <message>
   <location filename="../../project/classes.py" />
   <source>The project has no class named {name}.</source>
   <translation>项目中没有名为 {name} 的类别。</translation>
  </message>
  <message>
   <location filename="../../project/confounds.py" />
   <source>{name} was mostly photographed on other days ({days}) than the other classes, so a model may learn the day and not the rock. Capture some of each class on one day.</source>
   <translation>{name} 大多与其他类别不在同一天拍摄（{days}），模型可能学到的是日期而不是岩石。请在同一天为每个类别各采集一些。</translation>
  </message>
  <message>
   <location filename="../../project/confounds.py" />
   <source>{name} was mostly photographed wet and the other classes dry, so a model may learn the wetness and not the rock. Capture all classes alike.</source>
   <translation>{name} 大多是湿态拍摄而其他类别是干态，模型可能学到的是干湿而不是岩石。请在相同状态下采集所有类别。</translation>
  </message>
  <message>
   <location filename="../../project/confounds.py" />
   <source>{name} was mostly photographed dry and the other classes wet, so a model may learn the wetness and not the rock. Capture all classes alike.</source>
   <translation>{name} 大多是干态拍摄而其他类别是湿态，模型可能学到的是干湿而不是岩石。请在相同状态下采集所有类别。</translation>
  </message>
  <message>
   <location filename="../../project/dispatch.py" />
   <source>Checking {name}</source>
   <translation>正在检查 {name}</translation>
  </message>
  <message>
   <location filename="../../project/dispatch.py" />
   <source>a sharp view</source>
   <translation>清晰视图</translation>
  </message>
  <message>
   <location filename="../../project/dispatch.py" />
   <source>a tag</source>
   <translation>标注</translation>
  </message>
  <message>
   <location filename="../../project/dispatch.py" />
   <source>a mass</source>
   <translation>质量</translation>
  </message>
  <message>
   <location filename="../../project/dispatch.py" />
   <source>a unique ID</source>
   <translation>唯一编号</translation>
  </message>
  <message>
   <location filename="../../project/dispatch.py" />
   <source>No rock is ready to go to the laboratory.</source>
   <translation>没有可送化验室的石块。</translation>
  </message>
  <message>
   <location filename="../../project/editing.py" />
   <source>{rock} has only this view.</source>
   <translation>{rock} 只有这一个视图。</translation>
  </message>
  <message>
   <location filename="../../project/editing.py" />
   <source>This picture holds several rocks, so each needs an outline of its own.</source>
   <translation>此图中有多块石块，每块都需要各自的轮廓。</translation>
  </message>
  <message>
   <location filename="../../project/editing.py" />
   <source>{first} and {second} each have an assay, so they cannot be one rock.</source>
   <translation>{first} 和 {second} 各有化验结果，不可能是同一块石块。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/annotation_files.py" />
   <source>{path} has more than {limit:,} shapes and points.</source>
   <translation>{path} 中的形状和点超过 {limit:,} 个。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/annotations.py" />
   <source>{file} lacks its picture, {picture}.</source>
   <translation>{file} 缺少对应的图像 {picture}。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/annotations.py" />
   <source>{path} outlines more than {limit:,} rocks in one picture.</source>
   <translation>{path} 在一幅图像中勾画的石块超过 {limit:,} 个。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/annotations.py" />
   <source>{file} was drawn on a picture of another size than {picture}.</source>
   <translation>绘制 {file} 所用图像的尺寸与 {picture} 不同。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/annotations.py" />
   <source>{path} outlines more than the limit of {limit} megapixels in one picture.</source>
   <translation>{path} 在一幅图像中勾画的面积超过了 {limit} 百万像素的上限。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/exporting.py" />
   <source>{folder} has no rocks to export.</source>
   <translation>{folder} 没有可导出的石块。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/exporting.py" />
   <source>Exporting {name}</source>
   <translation>正在导出 {name}</translation>
  </message>
  <message>
   <location filename="../../project/exchange/exporting.py" />
   <source>No rock is found in {name}; draw its outline.</source>
   <translation>在 {name} 中未找到石块；请画出其轮廓。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/exporting.py" />
   <source>{path} is not an empty folder. Choose a new one.</source>
   <translation>{path} 不是空文件夹。请另选一个新的。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/importing.py" />
   <source>Imported {views} view(s) and {rocks} new rock(s); skipped {duplicates} duplicate(s) and {problems} bad input(s).</source>
   <translation>已导入 {views} 个视图和 {rocks} 块新石块；跳过 {duplicates} 个重复项和 {problems} 个无效输入。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/importing.py" />
   <source>The memory ran out on {name}. Import it alone.</source>
   <translation>处理 {name} 时内存不足。请单独导入。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/importing.py" />
   <source>{name} is the same picture as {other}, and is not added twice.</source>
   <translation>{name} 与 {other} 是同一幅图像，不再重复添加。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/importing.py" />
   <source>{name} is filed as {tag}, but its rock {rock} keeps the tag {kept}.</source>
   <translation>{name} 归在 {tag} 下，但其石块 {rock} 仍保留标注 {kept}。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/importing.py" />
   <source>Group {group} joins group {kept}, as both hold the rock of {name}.</source>
   <translation>分组 {group} 并入分组 {kept}，因为两者都含有 {name} 的石块。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/loading.py" />
   <source>{mask} is not the size of {path}.</source>
   <translation>{mask} 与 {path} 的尺寸不同。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/loading.py" />
   <source>The mask {mask} marks no rock.</source>
   <translation>掩膜 {mask} 未标出任何石块。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sample_table.py" />
   <source>{path} gives no picture a group.</source>
   <translation>{path} 没有为任何图像指定分组。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sample_table.py" />
   <source>{path}, line {line}: “{name}” could be {first} or {second}.</source>
   <translation>{path} 第 {line} 行：“{name}”可能是 {first}，也可能是 {second}。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sample_table.py" />
   <source>{path}, line {line}: “{name}” is listed twice, with different values.</source>
   <translation>{path} 第 {line} 行：“{name}”出现了两次，且值不同。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sample_table.py" />
   <source>{path} names none of the pictures, such as {name}.</source>
   <translation>{path} 未列出任何一幅图像，例如 {name}。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sample_table.py" />
   <source>{path} names {count} file(s) that (is|are) not among the pictures, such as {name}.</source>
   <translation>{path} 列出的 {count} 个文件不在这些图像中，例如 {name}。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sample_table.py" />
   <source>{path} leaves out {count} picture(s), such as {name}.</source>
   <translation>{path} 遗漏了 {count} 幅图像，例如 {name}。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sample_table.py" />
   <source>{path}, line {line}: “{text}” cannot stand in column “{name}”.</source>
   <translation>{path} 第 {line} 行：“{text}”不能用于“{name}”列。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sources.py" />
   <source>{path} does not exist.</source>
   <translation>{path} 不存在。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sources.py" />
   <source>{folder} is a project, not a folder of photographs.</source>
   <translation>{folder} 是项目，不是照片文件夹。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sources.py" />
   <source>{path} holds no JPEG, PNG, TIFF or BMP pictures.</source>
   <translation>{path} 中没有 JPEG、PNG、TIFF 或 BMP 图像。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sources.py" />
   <source>All pictures are taken as the class {name}. If its subfolders are the classes, import that folder instead.</source>
   <translation>所有图像均视为类别 {name}。如果其子文件夹才是类别，请改为导入该文件夹。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sources.py" />
   <source>{path} has {count} subfolders or labels; the limit is {limit} classes.</source>
   <translation>{path} 有 {count} 个子文件夹或标签；类别上限为 {limit} 个。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sources.py" />
   <source>The class folder {path} is empty.</source>
   <translation>类别文件夹 {path} 是空的。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sources.py" />
   <source>{path} holds no Labelme or COCO outlines.</source>
   <translation>{path} 中没有 Labelme 或 COCO 轮廓。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sources.py" />
   <source>{path} has a mask for none of the pictures, such as {name}.</source>
   <translation>{path} 中没有任何一幅图像的掩膜，例如 {name}。</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sources.py" />
   <source>{path} has no mask for {count} picture(s), such as {name}.</source>
   <translation>{path} 缺少 {count} 幅图像的掩膜，例如 {name}。</translation>
  </message>
  <message>
   <location filename="../../project/masses.py" />
   <source>{path} needs a column “Sample ID” and a column “Mass (g)”.</source>
   <translation>{path} 需要“Sample ID”列和“Mass (g)”列。</translation>
  </message>
  <message>
   <location filename="../../project/masses.py" />
   <source>{path}, line {line}: “{text}” is not a mass.</source>
   <translation>{path} 第 {line} 行：“{text}”不是质量。</translation>
  </message>
  <message>
   <location filename="../../project/masses.py" />
   <source>{path}, line {line}: “{name}” is listed twice, with different masses.</source>
   <translation>{path} 第 {line} 行：“{name}”出现了两次，且质量不同。</translation>
  </message>
  <message>
   <location filename="../../project/matching.py" />
   <source>{count} rocks share this ID</source>
   <translation>有 {count} 块石块共用此编号</translation>
  </message>
  <message>
   <location filename="../../project/matching.py" />
   <source>No rock or bin has this ID</source>
   <translation>没有石块或料箱使用此编号</translation>
  </message>
  <message>
   <location filename="../../project/matching.py" />
   <source>Read {rows} result(s): {matched} matched a rock, {reissued} superseded an older one.</source>
   <translation>已读取 {rows} 个结果：{matched} 个对应到石块，{reissued} 个取代了旧结果。</translation>
  </message>
  <message>
   <location filename="../../project/matching.py" />
   <source>Photographs have these names: press Match by file name, in Certificates.</source>
   <translation>有照片使用这些名称：请在“化验单”中按“按文件名对应”。</translation>
  </message>
  <message>
   <location filename="../../project/matching.py" />
   <source>No {grade} yet, for want of {metals}: {names}.</source>
   <translation>因缺少 {metals}，尚无 {grade}：{names}。</translation>
  </message>
  <message>
   <location filename="../../project/matching.py" />
   <source>Failed quality control: {names}.</source>
   <translation>质量控制不合格：{names}。</translation>
  </message>
  <message>
   <location filename="../../project/proposals.py" />
   <source>Outlining {name}</source>
   <translation>正在提取 {name} 的轮廓</translation>
  </message>
  <message>
   <location filename="../../project/runs.py" />
   <source>{folder} has no run {run}.</source>
   <translation>{folder} 中没有批次 {run}。</translation>
  </message>
  <message>
   <location filename="../../project/runs.py" />
   <source>The settings of run {run} are damaged.</source>
   <translation>批次 {run} 的设置已损坏。</translation>
  </message>
  <message>
   <location filename="../../project/sizes.py" />
   <source>{name} (simulated)</source>
   <translation>{name}（模拟）</translation>
  </message>
  <message>
   <location filename="../../project/store.py" />
   <source>{folder} already holds a project.</source>
   <translation>{folder} 中已有项目。</translation>
  </message>
  <message>
   <location filename="../../project/store.py" />
   <source>{folder} cannot be created: {cause}.</source>
   <translation>无法创建 {folder}：{cause}。</translation>
  </message>
  <message>
   <location filename="../../project/store.py" />
   <source>{folder} is not a benchsort project.</source>
   <translation>{folder} 不是 benchsort 项目。</translation>
  </message>
  <message>
   <location filename="../../project/store.py" />
   <source>{path} is damaged.</source>
   <translation>{path} 已损坏。</translation>
  </message>
  <message>
   <location filename="../../project/store.py" />
   <source>{folder} was saved by a newer version of benchsort. Update benchsort to open it.</source>
   <translation>{folder} 由较新版本的 benchsort 保存。请升级后再打开。</translation>
  </message>
  <message>
   <location filename="../../project/store.py" />
   <source>{path} is missing. Open a backup.</source>
   <translation>缺少 {path}。请打开备份。</translation>
  </message>
  <message>
   <location filename="../../project/store.py" />
   <source>The {key} settings of {folder} are damaged.</source>
   <translation>{folder} 的 {key} 设置已损坏。</translation>
  </message>
  <message>
   <location filename="../../project/store.py" />
   <source>{path} cannot be read or saved: {cause}.</source>
   <translation>无法读取或保存 {path}：{cause}。</translation>
  </message>
  <message>
   <location filename="../../project/store.py" />
   <source>The project names {path}, a file outside its folder.</source>
   <translation>项目引用了其文件夹之外的文件 {path}。</translation>
  </message>
  <message>
   <location filename="../../project/store.py" />
   <source>{folder} is open in another copy of benchsort. Close it there first.</source>
   <translation>{folder} 已在另一个 benchsort 中打开。请先在那里关闭。</translation>
  </message>
  <message>
   <location filename="../../project/strokes.py" />
   <source>That would leave nothing of the rock. Remove the rock instead.</source>
   <translation>这样会把石块全部擦掉。请改为移除该石块。</translation>
  </message>
  <message>
   <location filename="../../project/strokes.py" />
   <source>Draw inside the picture.</source>
   <translation>请在图像范围内绘制。</translation>
  </message>
  <message>
   <location filename="../../project/strokes.py" />
   <source>Draw the line right across the rock, from belt to belt.</source>
   <translation>请让线贯穿石块，两端都落在皮带上。</translation>
  </message>
  <message>
   <location filename="../../project/view_sizes.py" />
   <source>Measuring the assayed rocks</source>
   <translation>正在测量已化验的石块</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>Only {count} photographed rock(s) (has|have) results for {metals}; at least {fewest} are needed. Import assays, or choose other metals in Assays.</source>
   <translation>只有 {count} 块已拍照的石块有 {metals} 的结果；至少需要 {fewest} 块。请导入化验结果，或在“化验”中改选其他金属。</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>The mass of {count} rock(s) is estimated from (its|their) size.</source>
   <translation>有 {count} 块石块的质量是按粒度估算的。</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>{count} rock(s) (has|have) no mass or scale, and count(s|) as equally heavy.</source>
   <translation>有 {count} 块石块既无质量也无比例尺，按等重计。</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>{count} assayed rock(s) (is|are) left out, for want of a metal's result or a prediction.</source>
   <translation>有 {count} 块已化验的石块因缺少某种金属的结果或缺少预测而略去。</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>No unsorted fines are allowed for: the feed is the sorter's feed.</source>
   <translation>未计入未经分选的细粒：原矿即分选机的给矿。</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>Fines with no grade entered are taken to have the grade of the rocks.</source>
   <translation>未输入品位的细粒按石块的品位计。</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>the feed's class shares have not been entered</source>
   <translation>尚未输入原矿中各类别的占比</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>some assayed rocks have no tag</source>
   <translation>部分已化验的石块没有标注</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>no rock of class {name} has an assay</source>
   <translation>类别 {name} 没有已化验的石块</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>class {name} has no share of the feed</source>
   <translation>类别 {name} 在原矿中没有占比</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>Size not known</source>
   <translation>粒度未知</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>{low:g} mm and over</source>
   <translation>{low:g} mm 及以上</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>Under {high:g} mm</source>
   <translation>小于 {high:g} mm</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>{low:g}–{high:g} mm</source>
   <translation>{low:g}–{high:g} mm</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>Share of feed mass in the ore bin</source>
   <translation>矿石箱产率</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>Share of feed {metal} in the ore bin</source>
   <translation>矿石箱 {metal} 回收率</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>Upgrade</source>
   <translation>富集比</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>Feed {grade}</source>
   <translation>原矿 {grade}</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>Ore bin {grade}</source>
   <translation>矿石箱 {grade}</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>Waste bin {grade}</source>
   <translation>废石箱 {grade}</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>Figure</source>
   <translation>指标</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>Predicted from the assayed rocks</source>
   <translation>由已化验石块预测</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>95 % interval</source>
   <translation>95 % 置信区间</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>Estimated by the camera</source>
   <translation>相机估算</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>Actual</source>
   <translation>实际</translation>
  </message>
  <message>
   <location filename="../../reports/chart_painter.py" />
   <source>{tick:z,.10g}</source>
   <translation>{tick:z,.10g}</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Recovery against mass pull</source>
   <translation>回收率与产率</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Mass pull (% of feed mass)</source>
   <translation>产率（占原矿质量 %）</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Recovery (% of feed {metal})</source>
   <translation>回收率（占原矿 {metal} %）</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>This sorter</source>
   <translation>本分选机</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Perfect sorter</source>
   <translation>理想分选机</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>No sorting</source>
   <translation>不分选</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Product grade against recovery</source>
   <translation>精矿品位与回收率</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Product {grade}</source>
   <translation>精矿 {grade}</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Best point</source>
   <translation>最佳点</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Gain over not sorting</source>
   <translation>相对于不分选的收益</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Threshold (a rock's score, %)</source>
   <translation>阈值（石块得分，%）</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Gain ({currency} a tonne of feed)</source>
   <translation>收益（{currency}/吨原矿）</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Recovery in each size fraction</source>
   <translation>各粒级的回收率</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Mass pull (% of the fraction's mass)</source>
   <translation>产率（占该粒级质量 %）</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Recovery (% of the fraction's {metal})</source>
   <translation>回收率（占该粒级 {metal} %）</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Grade of each rock, by class</source>
   <translation>各石块的品位（按类别）</translation>
  </message>
  <message>
   <location filename="../../reports/document.py" />
   <source>{number}</source>
   <translation>{number}</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Blank</source>
   <translation>空白样</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Certified value</source>
   <translation>标准值</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Duplicate</source>
   <translation>重复样</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>weighed</source>
   <translation>称量</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>estimated</source>
   <translation>估算</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>assumed</source>
   <translation>假定</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Mass (kg)</source>
   <translation>质量 (kg)</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Mean {grade}</source>
   <translation>平均 {grade}</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Median</source>
   <translation>中位数</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Lowest</source>
   <translation>最低</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Highest</source>
   <translation>最高</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Rocks over cut-off</source>
   <translation>高于边界品位</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>All</source>
   <translation>全部</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Type</source>
   <translation>类型</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Mass is</source>
   <translation>质量来源</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>By assay</source>
   <translation>按化验</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Imported</source>
   <translation>导入时间</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Fingerprint</source>
   <translation>指纹</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>FAILED</source>
   <translation>不合格</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Nothing to compare</source>
   <translation>无可比对</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Passed</source>
   <translation>合格</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Control</source>
   <translation>质控样</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Metal</source>
   <translation>金属</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Found (g/t)</source>
   <translation>测得值 (g/t)</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Expected, or limit (g/t)</source>
   <translation>期望值或限值 (g/t)</translation>
  </message>
  <message>
   <location filename="../../reports/inputs.py" />
   <source>No rock has an assay yet. Import a laboratory certificate.</source>
   <translation>尚无石块有化验结果。请导入化验单。</translation>
  </message>
  <message>
   <location filename="../../reports/inputs.py" />
   <source>The project has no model yet. Train one.</source>
   <translation>项目尚无模型。请训练一个。</translation>
  </message>
  <message>
   <location filename="../../reports/inputs.py" />
   <source>The model has not been evaluated on the rocks as they are now.</source>
   <translation>模型尚未用当前的石块评估。</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>{factor:.10g} × {metal}</source>
   <translation>{factor:.10g} × {metal}</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>{terms} + {factor:.10g} × {metal}</source>
   <translation>{terms} + {factor:.10g} × {metal}</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Majority: a rock's strongest class decides</source>
   <translation>多数：由石块中占优的类别决定</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Ore by majority, or from a score of {percent} for {name}</source>
   <translation>按多数判定，或 {name} 得分达到 {percent} 即为矿石</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Ore from an ore score of {percent}</source>
   <translation>矿石得分达到 {percent} 即为矿石</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>the feed</source>
   <translation>原矿</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>this fraction</source>
   <translation>本粒级</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>of the mass of {base} goes to the plant</source>
   <translation>{base}质量中进入选厂的比例</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>of the {metal} in {base} goes to the plant</source>
   <translation>{base}的 {metal} 中进入选厂的比例</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>product grade over feed grade</source>
   <translation>精矿品位与原矿品位之比</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Feed grade</source>
   <translation>原矿品位</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Product grade</source>
   <translation>精矿品位</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Reject grade</source>
   <translation>尾矿品位</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>needs prices and costs</source>
   <translation>需要价格和成本</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>{currency} a tonne of feed, on rocks that did not choose it</source>
   <translation>{currency}/吨原矿，基于未参与选点的石块</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>{currency} a tonne of {base}, over not sorting</source>
   <translation>{currency}/吨{base}，相对于不分选</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Rock kept</source>
   <translation>保留的石块</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Unsorted fines</source>
   <translation>未分选细粒</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Product</source>
   <translation>精矿</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Reject</source>
   <translation>尾矿</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Feed</source>
   <translation>原矿</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Share of feed mass</source>
   <translation>产率</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Share of feed {metal}</source>
   <translation>{metal} 分布率</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>This sample only, as {reason}. A feed of other make-up will differ.</source>
   <translation>仅适用于此样品，因为{reason}。原矿组成不同，结果也会不同。</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>The sample is weighted to the class shares of the mine's feed.</source>
   <translation>样品已按矿山原矿中各类别的占比加权。</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>With only {count} rocks, even the intervals are rough.</source>
   <translation>只有 {count} 块石块，连置信区间也只是粗略的。</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>All rocks of a class went the same way, so the intervals allow for no stray rock and are too narrow.</source>
   <translation>同一类别的石块去向全都相同，置信区间未考虑个别错分，因而偏窄。</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>The richest rock, {name}, holds {share} of the rocks' {metal}. Without it, recovery is {recovery}.</source>
   <translation>最富的石块 {name} 占全部石块 {metal} 金属量的 {share}。不计此块，回收率为 {recovery}。</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Over-limit assays of {count} rock(s) count at their limit and hold {share} of the rocks' {metal}; the true share is higher.</source>
   <translation>{count} 块石块的化验值超出测定上限，按上限计，占全部石块 {metal} 金属量的 {share}；实际占比更高。</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>No assay is over the laboratory's limit.</source>
   <translation>没有化验值超出化验室的测定上限。</translation>
  </message>
  <message>
   <location filename="../../reports/pdf.py" />
   <source>Page {page} of {pages}</source>
   <translation>第 {page} 页，共 {pages} 页</translation>
  </message>
  <message>
   <location filename="../../reports/report.py" />
   <source>Ore-sorting test work</source>
   <translation>矿石分选试验</translation>
  </message>
  <message>
   <location filename="../../reports/report.py" />
   <source>{name} · {day:%Y-%m-%d}</source>
   <translation>{name} · {day:%Y-%m-%d}</translation>
  </message>
  <message>
   <location filename="../../reports/report.py" />
   <source>SIMULATED DATA</source>
   <translation>模拟数据</translation>
  </message>
  <message>
   <location filename="../../reports/report.py" />
   <source>This cannot be answered. {need}</source>
   <translation>无法回答。{need}</translation>
  </message>
  <message>
   <location filename="../../reports/report.py" />
   <source>Simulated rocks went into this report. It says nothing about any real ore.</source>
   <translation>本报告使用了模拟石块，不能说明任何真实矿石的情况。</translation>
  </message>
  <message>
   <location filename="../../reports/report.py" />
   <source>{count} of the laboratory's control samples failed; see Sample.</source>
   <translation>化验室有 {count} 个质控样不合格；见“样品”。</translation>
  </message>
  <message>
   <location filename="../../reports/report.py" />
   <source>The rocks have changed since the model was trained. The figures are for its recipe on the rocks as they are now; train again to put that on the belt.</source>
   <translation>模型训练之后石块已有变动。这些数据针对其方案和当前的石块；重新训练后才能用于皮带。</translation>
  </message>
  <message>
   <location filename="../../reports/report.py" />
   <source>{path} must end in .pdf or .xlsx.</source>
   <translation>{path} 必须以 .pdf 或 .xlsx 结尾。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>Video</source>
   <translation>视频</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>Replay</source>
   <translation>回放</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>As in the latest run, number {run}.</source>
   <translation>与最近的批次 {run} 相同。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>As they stand now; no run has been made with them.</source>
   <translation>此为当前设置，尚未用于任何批次。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>No run has been made. These are the settings of the simulated bench.</source>
   <translation>尚未运行任何批次。以下是模拟试验台的设置。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>Pictures</source>
   <translation>图像</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>{exposure:g} µs exposure, {gain:g} dB gain, {fps:g} frames a second</source>
   <translation>曝光 {exposure:g} µs，增益 {gain:g} dB，每秒 {fps:g} 帧</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>{valves} valve(s), {distance:g} mm from the camera, {delay} ms delay, ejecting {stream}</source>
   <translation>{valves} 个阀，距相机 {distance:g} mm，延迟 {delay} ms，剔除{stream}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>waste</source>
   <translation>废石</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>ore</source>
   <translation>矿石</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>{scale:.3g} pixels a mm</source>
   <translation>每毫米 {scale:.3g} 像素</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>{speed:g} m/s</source>
   <translation>{speed:g} m/s</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>{size:g} mm</source>
   <translation>{size:g} mm</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>Bench settings</source>
   <translation>试验台设置</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>Run {number}, {time:%Y-%m-%d %H:%M}: {rocks:,} rock(s). Source: {source}</source>
   <translation>批次 {number}，{time:%Y-%m-%d %H:%M}：{rocks:,} 块石块。来源：{source}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>These runs' bins were weighed and assayed whole. A gap from the prediction means that the run's feed was unlike the assayed rocks, or that rocks missed their bin.</source>
   <translation>这些批次的料箱均整体称量并化验。与预测有差距，说明该批次的给料与已化验的石块不同，或有石块落错了料箱。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>The belt has not been run in this project, so no latency was measured.</source>
   <translation>本项目尚未运行过皮带，因此未测量延迟。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>{text} Off the belt, one core sorted a typical frame in {time:.1f} ms.</source>
   <translation>{text}离线时，单核处理典型的一帧用时 {time:.1f} ms。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>Speed (m/s)</source>
   <translation>速度 (m/s)</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>Median (ms)</source>
   <translation>中位数 (ms)</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>99 % of frames within (ms)</source>
   <translation>99 % 的帧不超过 (ms)</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>Slowest (ms)</source>
   <translation>最慢 (ms)</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>{run}, {day:%Y-%m-%d}</source>
   <translation>{run}, {day:%Y-%m-%d}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>From a frame's arrival to its decision, in the latest runs.</source>
   <translation>最近几个批次中，从帧到达至作出判定的时间。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>{side} pixels, {size:.1f} mm</source>
   <translation>{side} 像素，{size:.1f} mm</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>{side} pixels</source>
   <translation>{side} 像素</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>Recipe</source>
   <translation>方案</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>Ore classes (training rocks)</source>
   <translation>矿石类别（训练石块数）</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>Waste classes (training rocks)</source>
   <translation>废石类别（训练石块数）</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>The geologist's tags</source>
   <translation>地质人员的标注</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>Ore against waste, rock by rock, over {splits} splits that each train on four fifths of the rocks and judge the rest. MCC is 1 for a faultless sorter and 0 for a guess. Assays are the harder test, as a rock's looks do not fix its grade.</source>
   <translation>逐块区分矿石与废石，共 {splits} 次划分，每次用五分之四的石块训练，判别其余石块。MCC 为 1 表示分选毫无差错，为 0 表示与猜测无异。对照化验是更严格的检验，因为外观并不决定品位。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>Scored against</source>
   <translation>评分依据</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>Ore rocks that are kept</source>
   <translation>被保留的矿石</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>Waste rocks that are rejected</source>
   <translation>被抛除的废石</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>Kept rocks that are ore</source>
   <translation>保留石块中的矿石</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>Rejected rocks that are waste</source>
   <translation>抛除石块中的废石</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>How the rocks of each tag were judged</source>
   <translation>各标注类别的石块被判为何类</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>Taken for {name}</source>
   <translation>判为 {name}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>Tags, masses and grades</source>
   <translation>标注、质量和品位</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>Model file</source>
   <translation>模型文件</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>Its training data</source>
   <translation>其训练数据</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>Written by</source>
   <translation>生成程序</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>Gain is the processing cost saved on the reject, less the revenue lost with it and the cost of sorting. Intervals come from resampling the rocks. A result below detection counts as half the limit. Each fingerprint changes if its data does.</source>
   <translation>收益等于抛除尾矿所节省的选矿成本，减去随之损失的收入和分选成本。置信区间由对石块重抽样得出。低于检出限的结果按检出限的一半计。数据一旦变动，其指纹即随之改变。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>What this report used</source>
   <translation>本报告所用数据</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>not entered</source>
   <translation>未输入</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>{cost:,.10g} {currency} a tonne {what}</source>
   <translation>每吨{what} {cost:,.10g} {currency}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>{name} = {formula}</source>
   <translation>{name} = {formula}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>{grade:,.10g} {unit} {name}</source>
   <translation>{grade:,.10g} {unit} {name}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>{price:,.10g} {currency}/{unit}</source>
   <translation>{price:,.10g} {currency}/{unit}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>{name} {share}</source>
   <translation>{name} {share}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>{name} {grade} {unit}</source>
   <translation>{name} {grade} {unit}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>{share} of the metal fed to the plant</source>
   <translation>入厂金属量的 {share}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>processed</source>
   <translation>入厂矿石</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>sorted</source>
   <translation>入选物料</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>Classes' shares of feed mass</source>
   <translation>各类别占原矿质量的比例</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>{items}</source>
   <translation>{items}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>Unsorted fines' share of feed mass</source>
   <translation>未分选细粒占原矿质量的比例</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Does sorting pay?</source>
   <translation>分选是否划算？</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>The sorter rejects {mass} of the feed's mass, and with it {metal} of the feed's {name}. The grade sent to the plant goes from {feed} to {product} {unit}.</source>
   <translation>分选机抛除原矿质量的 {mass}，随之损失原矿中 {metal} 的 {name}。入厂品位由 {feed} 变为 {product} {unit}。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>From {count} assayed rocks, each judged by a model that was not trained on it. Ranges are 95 % intervals. {name} = {formula}.</source>
   <translation>基于 {count} 块已化验的石块，每块均由未用它训练过的模型判别。所示范围为 95 % 置信区间。{name} = {formula}。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>What the answer rests on</source>
   <translation>结论的依据</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Every rock is taken to reach the bin meant for it. Capital cost is not counted.</source>
   <translation>假定每块石块都落入应去的料箱。未计入投资成本。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Prices and costs have not been entered, so this report gives no gain.</source>
   <translation>尚未输入价格和成本，因此本报告不给出收益。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>on this sample only</source>
   <translation>仅就此样品而言</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>on this feed</source>
   <translation>就此原矿而言</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Yes, {scope}.</source>
   <translation>{scope}，划算。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Yes, {scope}, once the threshold is changed.</source>
   <translation>{scope}，调整阈值后划算。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>No, {scope}.</source>
   <translation>{scope}，不划算。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Not proven, {scope}.</source>
   <translation>{scope}，尚无定论。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>{verdict} As the sorter is set now, the gain is {amount}.</source>
   <translation>{verdict}按分选机的当前设置，收益为{amount}。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>{gain} {currency} a tonne of feed ({interval})</source>
   <translation>每吨原矿 {gain} {currency}（{interval}）</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>No other threshold would have gained more on these rocks.</source>
   <translation>对这些石块，其他阈值都不会带来更高的收益。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>The most profitable threshold is a score of {threshold}. Scored on rocks that did not choose it, its gain is {amount}.</source>
   <translation>利润最高的阈值是得分 {threshold}。用未参与选点的石块评估，其收益为{amount}。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>A rock is kept once enough of its surface looks like ore. Raising that threshold rejects more mass and loses more metal. A perfect sorter knows every assay; no sorting splits the feed blindly. Shading is the 95 % interval.</source>
   <translation>石块表面有足够大的部分像矿石时即予保留。提高该阈值会抛除更多质量，也损失更多金属。理想分选机知道每块的化验值；不分选则是盲目地分流原矿。阴影为 95 % 置信区间。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Along the curve</source>
   <translation>曲线上的各点</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>The top of a curve flatters itself. Scored on rocks that did not choose it, the best point gains {amount}.</source>
   <translation>曲线的最高点总是偏乐观。用未参与选点的石块评估，最佳点的收益为{amount}。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Grade-recovery curves</source>
   <translation>品位-回收率曲线</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>{name}: {meaning}</source>
   <translation>{name}：{meaning}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>95 % low</source>
   <translation>95 % 下限</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>95 % high</source>
   <translation>95 % 上限</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Curve</source>
   <translation>曲线</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>{threshold}, best</source>
   <translation>{threshold}，最佳</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Share of feed mass kept</source>
   <translation>精矿产率</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Share of feed {metal} kept</source>
   <translation>{metal} 回收率</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Reject {grade}</source>
   <translation>尾矿 {grade}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Gain ({currency}/t of feed)</source>
   <translation>收益（{currency}/吨原矿）</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>At the present vote. {vote}.</source>
   <translation>按当前表决规则。{vote}。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Size</source>
   <translation>粒度</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Share of sorter feed mass</source>
   <translation>占分选机给矿质量</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Share of its mass kept</source>
   <translation>本粒级产率</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Share of its {metal} kept</source>
   <translation>本粒级 {metal} 回收率</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>By size fraction</source>
   <translation>按粒级</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Size is the diameter of a circle with the area that the camera saw.</source>
   <translation>粒度是与相机所见面积相等的圆的直径。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>The project holds {rocks:,} rocks, of which {tagged:,} are tagged and {assayed:,} assayed; {weighed:,} of those were weighed. A rock is ore above a cut-off of {cutoff} {unit} {name}.</source>
   <translation>项目共有 {rocks:,} 块石块，其中 {tagged:,} 块已标注，{assayed:,} 块已化验；已化验的石块中有 {weighed:,} 块经过称量。高于边界品位 {cutoff} {unit} {name} 的石块为矿石。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>The rocks as sampled, with means weighted by mass.</source>
   <translation>按实际采样统计，平均值按质量加权。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>The laboratory's results</source>
   <translation>化验室的结果</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>{count} result(s) (was|were) superseded by a reissue.</source>
   <translation>有 {count} 个结果被重新出具的结果取代。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>No blanks, standards or duplicates came back, so the assays are unchecked.</source>
   <translation>未收到空白样、标准样或重复样的结果，化验结果未经核查。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>Of {count} check(s) on blanks, standards and duplicates, {passed} passed, {failed} failed and {open} had nothing to compare with.</source>
   <translation>空白样、标准样和重复样共 {count} 项检查，{passed} 项合格，{failed} 项不合格，{open} 项无可比对。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>Share of its held-out predictions that keep it</source>
   <translation>留出预测中予以保留的比例</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>Ore lost</source>
   <translation>损失的矿石</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>Waste let through</source>
   <translation>混入的废石</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>Ore and waste by assay, and what became of them in held-out sorting. Each row runs from its richest rock to its poorest.</source>
   <translation>按化验划分的矿石和废石，及其在留出分选中的去向。每行由最富到最贫排列。</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>{grade} {unit} {name}</source>
   <translation>{grade} {unit} {name}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>{kind}: {count:,} of {total:,} rock(s)</source>
   <translation>{kind}：{total:,} 块中的 {count:,} 块</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>Example rocks</source>
   <translation>石块示例</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sizes.py" />
   <source>{mm:.1f} ({low_mm:.1f} to {high_mm:.1f})</source>
   <translation>{mm:.1f}（{low_mm:.1f} 至 {high_mm:.1f}）</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sizes.py" />
   <source>Sieve classes of {name}</source>
   <translation>{name} 的筛分粒级</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sizes.py" />
   <source>Slabs</source>
   <translation>条片状</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sizes.py" />
   <source>Too fine</source>
   <translation>过细</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sizes.py" />
   <source>A size is the diameter of a circle with the rock's area as seen from above, so this is no sieve analysis. Brackets hold 95 % intervals. “Too fine” is the share of the photographs in which no rock could be resolved; it is not in the curve.</source>
   <translation>粒度是与石块俯视面积相等的圆的直径，因此这不是筛分分析。括号内为 95 % 置信区间。“过细”是照片中分辨不出石块的部分所占比例，未计入曲线。</translation>
  </message>
  <message>
   <location filename="../../reports/size_views.py" />
   <source>Passing (% of area seen)</source>
   <translation>筛下累计（占可见面积 %）</translation>
  </message>
  <message>
   <location filename="../../reports/size_views.py" />
   <source>Passing (% of estimated mass)</source>
   <translation>筛下累计（占估算质量 %）</translation>
  </message>
  <message>
   <location filename="../../reports/size_views.py" />
   <source>Measured</source>
   <translation>实测</translation>
  </message>
  <message>
   <location filename="../../reports/size_views.py" />
   <source>Rosin-Rammler</source>
   <translation>Rosin-Rammler</translation>
  </message>
  <message>
   <location filename="../../reports/size_views.py" />
   <source>Rocks seen</source>
   <translation>所见石块数</translation>
  </message>
  <message>
   <location filename="../../reports/size_views.py" />
   <source>Class (mm)</source>
   <translation>粒级 (mm)</translation>
  </message>
  <message>
   <location filename="../../reports/size_views.py" />
   <source>Passing</source>
   <translation>筛下累计</translation>
  </message>
  <message>
   <location filename="../../reports/size_views.py" />
   <source>Over {low:g}</source>
   <translation>大于 {low:g}</translation>
  </message>
  <message>
   <location filename="../../reports/size_views.py" />
   <source>Under {high:g}</source>
   <translation>小于 {high:g}</translation>
  </message>
  <message>
   <location filename="../../reports/size_views.py" />
   <source>{low:g} to {high:g}</source>
   <translation>{low:g} 至 {high:g}</translation>
  </message>
  <message>
   <location filename="../../reports/workbook.py" />
   <source>Chart data</source>
   <translation>图表数据</translation>
  </message>
  <message>
   <location filename="../../runtime/bench.py" />
   <source>The controller is to run the belt, but no port is set for it.</source>
   <translation>皮带应由控制器驱动，但未为其设置端口。</translation>
  </message>
  <message>
   <location filename="../../runtime/bench.py" />
   <source>Run {run} was not recorded, so it cannot be replayed.</source>
   <translation>批次 {run} 未录制，无法回放。</translation>
  </message>
  <message>
   <location filename="../../runtime/bench.py" />
   <source>No folder or video has been chosen.</source>
   <translation>尚未选择文件夹或视频。</translation>
  </message>
  <message>
   <location filename="../../runtime/child.py" />
   <source>Starting</source>
   <translation>正在启动</translation>
  </message>
  <message>
   <location filename="../../runtime/child.py" />
   <source>The work stopped unexpectedly, perhaps for lack of memory. Nothing was lost.</source>
   <translation>任务意外中止，可能是内存不足。没有丢失任何数据。</translation>
  </message>
  <message>
   <location filename="../../runtime/live_line.py" />
   <source>There is no model to sort with. Train one first.</source>
   <translation>没有可用于分选的模型。请先训练一个。</translation>
  </message>
  <message>
   <location filename="../../runtime/live_line.py" />
   <source>The bench is still getting ready. Try again in a moment.</source>
   <translation>试验台仍在准备。请稍后再试。</translation>
  </message>
  <message>
   <location filename="../../runtime/live_line.py" />
   <source>The valves stay disarmed during capture.</source>
   <translation>采集期间阀保持停用。</translation>
  </message>
  <message>
   <location filename="../../runtime/live_line.py" />
   <source>The bench is not connected.</source>
   <translation>试验台未连接。</translation>
  </message>
  <message>
   <location filename="../../runtime/live_line.py" />
   <source>A test shot needs the set-up guide open and the valves armed.</source>
   <translation>试喷需要打开调试向导并启用阀。</translation>
  </message>
  <message>
   <location filename="../../runtime/run_writer.py" />
   <source>The disk cannot keep up with the run. Turn recording off.</source>
   <translation>磁盘写入跟不上。请关闭录制。</translation>
  </message>
  <message>
   <location filename="../../runtime/unattended.py" />
   <source>{count} rock(s) counted</source>
   <translation>已计数 {count} 块</translation>
  </message>
  <message>
   <location filename="../../simulator/demo.py" />
   <source>{folder} is not an empty folder. Choose a new name.</source>
   <translation>{folder} 不是空文件夹。请另取名称。</translation>
  </message>
  <message>
   <location filename="../../simulator/demo.py" />
   <source>Making rocks</source>
   <translation>正在生成石块</translation>
  </message>
  <message>
   <location filename="../../simulator/demo.py" />
   <source>Making rock {number} of {total}</source>
   <translation>正在生成第 {number} 块石块，共 {total} 块</translation>
  </message>
  <message>
   <location filename="../../simulator/photographs.py" />
   <source>{folder} has no photograph of a rock to put on the belt.</source>
   <translation>{folder} 中没有可放上皮带的石块照片。</translation>
  </message>
  <message>
   <location filename="../../sorting/classes.py" />
   <source>above cut-off</source>
   <translation>高于边界品位</translation>
  </message>
  <message>
   <location filename="../../sorting/classes.py" />
   <source>below cut-off</source>
   <translation>低于边界品位</translation>
  </message>
  <message>
   <location filename="../../sorting/survey.py" />
   <source>Much of these pictures is neither smooth belt nor rocks that the belt rule can tell apart, so the sizes may be wrong. Piled rocks need an outline model.</source>
   <translation>这些图像中有很大部分既不是平整的皮带，也不是皮带规则能分开的石块，粒度可能有误。堆积的石块需要轮廓模型。</translation>
  </message>
  <message>
   <location filename="../../sorting/survey.py" />
   <source>The scale must be from {low:g} to {high:g} px/mm, not {value:g}.</source>
   <translation>比例尺必须在 {low:g} 至 {high:g} px/mm 之间，不能是 {value:g}。</translation>
  </message>
  <message>
   <location filename="../../sorting/survey.py" />
   <source>Measuring {name}</source>
   <translation>正在测量 {name}</translation>
  </message>
  <message>
   <location filename="../../vision/belt.py" />
   <source>Learning the belt needs frames of the empty belt, all of one size.</source>
   <translation>学习皮带需要尺寸一致的空皮带图像。</translation>
  </message>
  <message>
   <location filename="../../vision/picture_quality.py" />
   <source>Lay the card alone on the belt, in the middle of the picture.</source>
   <translation>请将卡片单独放在皮带上，置于画面中央。</translation>
  </message>
  <message>
   <location filename="../../vision/picture_quality.py" />
   <source>The card touches the edge of the picture. Move it to the middle.</source>
   <translation>卡片碰到了画面边缘。请移到中央。</translation>
  </message>
  <message>
   <location filename="../../vision/picture_quality.py" />
   <source>What lies on the belt is not a rectangle. Use a card or a ruler.</source>
   <translation>皮带上的物体不是矩形。请使用卡片或直尺。</translation>
  </message>
 </context>
</TS>
