<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>benchsort</name>
  <message>
   <location filename="../../devices/basler.py" />
   <source>The camera refused its settings: {cause}</source>
   <translation>La cámara rechazó sus ajustes: {cause}</translation>
  </message>
  <message>
   <location filename="../../devices/basler.py" />
   <source>The camera {name} is in use. Close pylon Viewer or any other program that has it, or else unplug it and plug it in again.</source>
   <translation>La cámara {name} está en uso. Cierre pylon Viewer o el programa que la ocupe, o desconéctela y vuelva a conectarla.</translation>
  </message>
  <message>
   <location filename="../../devices/basler.py" />
   <source>Basler's camera driver is missing. Install the pylon Software Suite.</source>
   <translation>Falta el controlador de cámaras de Basler. Instale pylon Software Suite.</translation>
  </message>
  <message>
   <location filename="../../devices/basler.py" />
   <source>The camera with serial number {serial} is not there. Check its cable, or choose another camera.</source>
   <translation>No se encuentra la cámara con número de serie {serial}. Revise su cable o elija otra cámara.</translation>
  </message>
  <message>
   <location filename="../../devices/basler.py" />
   <source>No Basler camera was found. Check its cable, and that Basler's driver from the pylon Software Suite is installed.</source>
   <translation>No se encontró ninguna cámara Basler. Revise su cable y que esté instalado el controlador de pylon Software Suite.</translation>
  </message>
  <message>
   <location filename="../../devices/basler.py" />
   <source>Several cameras are attached. Choose one by its serial number: {serials}.</source>
   <translation>Hay varias cámaras conectadas. Elija una por su número de serie: {serials}.</translation>
  </message>
  <message>
   <location filename="../../devices/basler.py" />
   <source>The camera has been unplugged. Check its cable, then reconnect.</source>
   <translation>La cámara se ha desconectado. Revise su cable y reconecte.</translation>
  </message>
  <message>
   <location filename="../../devices/basler_features.py" />
   <source>This camera does not have the pixel format {name}. Choose the other one.</source>
   <translation>Esta cámara no tiene el formato de píxel {name}. Elija el otro.</translation>
  </message>
  <message>
   <location filename="../../devices/basler_features.py" />
   <source>The region does not fit the camera's sensor of {width} × {height} pixels.</source>
   <translation>La región no cabe en el sensor de la cámara, de {width} × {height} píxeles.</translation>
  </message>
  <message>
   <location filename="../../devices/basler_features.py" />
   <source>This camera's exposure lies between {least:g} and {most:g} µs.</source>
   <translation>La exposición de esta cámara va de {least:g} a {most:g} µs.</translation>
  </message>
  <message>
   <location filename="../../devices/basler_features.py" />
   <source>This camera's gain is {most:.1f} dB at most.</source>
   <translation>La ganancia de esta cámara es de {most:.1f} dB como máximo.</translation>
  </message>
  <message>
   <location filename="../../devices/controller.py" />
   <source>No controller answers on {port}. Check the port, and that the board has the benchsort firmware.</source>
   <translation>Ningún controlador responde en {port}. Revise el puerto y que la placa tenga el firmware de benchsort.</translation>
  </message>
  <message>
   <location filename="../../devices/controller.py" />
   <source>Release the emergency stop first.</source>
   <translation>Libere primero la parada de emergencia.</translation>
  </message>
  <message>
   <location filename="../../devices/controller.py" />
   <source>The controller has restarted. Check its power, then reconnect.</source>
   <translation>El controlador se ha reiniciado. Revise su alimentación eléctrica y reconecte.</translation>
  </message>
  <message>
   <location filename="../../devices/controller.py" />
   <source>The emergency stop was pressed.</source>
   <translation>Se pulsó la parada de emergencia.</translation>
  </message>
  <message>
   <location filename="../../devices/controller.py" />
   <source>The controller stopped the belt, because the computer fell silent.</source>
   <translation>El controlador detuvo la cinta porque el equipo dejó de responder.</translation>
  </message>
  <message>
   <location filename="../../devices/controller.py" />
   <source>The controller has firmware for another version of benchsort. Upload the firmware that came with this one.</source>
   <translation>El firmware del controlador es de otra versión de benchsort. Cargue el que viene con esta.</translation>
  </message>
  <message>
   <location filename="../../devices/controller_link.py" />
   <source>The link to the controller is lost. Check its cable, then reconnect.</source>
   <translation>Se perdió el enlace con el controlador. Revise su cable y reconecte.</translation>
  </message>
  <message>
   <location filename="../../devices/drive_profiles.py" />
   <source>{path} cannot be read: {cause}.</source>
   <translation>No se puede leer {path}: {cause}.</translation>
  </message>
  <message>
   <location filename="../../devices/drive_profiles.py" />
   <source>The setpoint in {path} needs either per_hz or full.</source>
   <translation>La consigna de {path} necesita per_hz o full.</translation>
  </message>
  <message>
   <location filename="../../devices/drive_profiles.py" />
   <source>{path} is not a drive's register map: {cause}.</source>
   <translation>{path} no es el mapa de registros de un variador: {cause}.</translation>
  </message>
  <message>
   <location filename="../../devices/file_cameras.py" />
   <source>The folder {folder} is not there.</source>
   <translation>No se encuentra la carpeta {folder}.</translation>
  </message>
  <message>
   <location filename="../../devices/file_cameras.py" />
   <source>{folder} holds no JPEG, PNG, TIFF or BMP picture.</source>
   <translation>{folder} no contiene ninguna imagen JPEG, PNG, TIFF o BMP.</translation>
  </message>
  <message>
   <location filename="../../devices/file_cameras.py" />
   <source>The video {path} is not there.</source>
   <translation>No se encuentra el video {path}.</translation>
  </message>
  <message>
   <location filename="../../devices/file_cameras.py" />
   <source>{path} is not a video that benchsort can play.</source>
   <translation>{path} no es un video que benchsort pueda reproducir.</translation>
  </message>
  <message>
   <location filename="../../devices/file_cameras.py" />
   <source>{path} is larger than the limit of {limit} megapixels.</source>
   <translation>{path} supera el límite de {limit} megapíxeles.</translation>
  </message>
  <message>
   <location filename="../../devices/file_cameras.py" />
   <source>{path} is damaged: it ends after {count} of its {expected} frames.</source>
   <translation>{path} está dañado: termina tras {count} de sus {expected} fotogramas.</translation>
  </message>
  <message>
   <location filename="../../devices/flat_field.py" />
   <source>The white sheet is overexposed. Shorten the exposure, or use a grey card.</source>
   <translation>La hoja blanca está sobreexpuesta. Acorte la exposición o use una tarjeta gris.</translation>
  </message>
  <message>
   <location filename="../../devices/flat_field.py" />
   <source>The picture is too dark for a white sheet. Lay one under the camera.</source>
   <translation>La imagen es demasiado oscura para una hoja blanca. Ponga una bajo la cámara.</translation>
  </message>
  <message>
   <location filename="../../devices/flat_field.py" />
   <source>The white sheet must be clean and fill the whole picture, and the light must reach the corners.</source>
   <translation>La hoja blanca debe estar limpia y llenar toda la imagen, y la luz debe llegar a las esquinas.</translation>
  </message>
  <message>
   <location filename="../../devices/modbus_drive.py" />
   <source>The link to the drive failed: {cause!r}.</source>
   <translation>Falló el enlace con el variador: {cause!r}.</translation>
  </message>
  <message>
   <location filename="../../devices/modbus_drive.py" />
   <source>The drive was stopped, because the line fell silent.</source>
   <translation>Se detuvo el variador porque la línea dejó de responder.</translation>
  </message>
  <message>
   <location filename="../../devices/modbus_drive.py" />
   <source>The drive is not running. See what its display says.</source>
   <translation>El variador no está en marcha. Mire qué indica su pantalla.</translation>
  </message>
  <message>
   <location filename="../../devices/modbus_drive.py" />
   <source>The drive would keep running if its link died. Set {parameters} on the drive so that it stops after {seconds:g} s of silence at most.</source>
   <translation>El variador seguiría en marcha si perdiera el enlace. Ajuste {parameters} en el variador para que se detenga tras {seconds:g} s sin comunicación como máximo.</translation>
  </message>
  <message>
   <location filename="../../devices/modbus_drive.py" />
   <source>This drive cannot be asked whether it stops when its link dies. Check {parameters} on the drive, then confirm that in the bench's settings.</source>
   <translation>No se puede consultar si este variador se detiene al perder el enlace. Revise {parameters} en el variador y confírmelo en los ajustes del banco.</translation>
  </message>
  <message>
   <location filename="../../devices/modbus_link.py" />
   <source>The drive refused the value {value} for register {address}. Check that its register map is the one chosen, and that it takes its commands from Modbus.</source>
   <translation>El variador rechazó el valor {value} para el registro {address}. Compruebe que su mapa de registros es el elegido y que recibe las órdenes por Modbus.</translation>
  </message>
  <message>
   <location filename="../../devices/modbus_link.py" />
   <source>The drive on {port} does not answer. Check its cable, address, baud rate and framing, then reconnect.</source>
   <translation>El variador en {port} no responde. Revise cable, dirección, baudios y trama, y reconecte.</translation>
  </message>
  <message>
   <location filename="../../devices/serial_port.py" />
   <source>The port {port} cannot be opened. Check its cable, and close any other program using it.</source>
   <translation>No se puede abrir el puerto {port}. Revise su cable y cierre cualquier otro programa que lo use.</translation>
  </message>
  <message>
   <location filename="../../formats/atomic.py" />
   <source>{path} cannot be written: {cause}.</source>
   <translation>No se puede escribir {path}: {cause}.</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} is larger than the limit of {limit} MB.</source>
   <translation>{path} supera el límite de {limit} MB.</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} is an empty file.</source>
   <translation>{path} es un archivo vacío.</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} spans {rows:,} rows and {columns:,} columns; the limits are {most_columns:,} columns and {most_cells:,} cells. Delete any stray cells far from the table.</source>
   <translation>{path} abarca {rows:,} filas y {columns:,} columnas; los límites son {most_columns:,} columnas y {most_cells:,} celdas. Borre las celdas sueltas que estén lejos de la tabla.</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} is not UTF-8 text (line {line}). Save it as “CSV UTF-8” or as a workbook.</source>
   <translation>{path} no es texto UTF-8 (línea {line}). Guárdelo como «CSV UTF-8» o como libro de Excel.</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} has more than {limit:,} rows.</source>
   <translation>{path} tiene más de {limit:,} filas.</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} has a line of more than {limit:,} characters.</source>
   <translation>{path} tiene una línea de más de {limit:,} caracteres.</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} has a quotation mark that is never closed, from line {line} on.</source>
   <translation>{path} tiene unas comillas que no se cierran, a partir de la línea {line}.</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} is protected by a password.</source>
   <translation>{path} está protegido con contraseña.</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} is damaged, or spans more than {limit:,} cells. Delete any stray cells far from the table.</source>
   <translation>{path} está dañado, o abarca más de {limit:,} celdas. Borre las celdas sueltas que haya lejos de la tabla.</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} is damaged, or is not an Excel workbook: {cause}.</source>
   <translation>{path} está dañado o no es un libro de Excel: {cause}.</translation>
  </message>
  <message>
   <location filename="../../formats/cells.py" />
   <source>{path} unpacks to more than {limit} MB.</source>
   <translation>{path} ocupa más de {limit} MB al descomprimirse.</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/columns.py" />
   <source>{path} has no rows of data.</source>
   <translation>{path} no tiene filas de datos.</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/results.py" />
   <source>{path} has no column of grades. Headings such as “Au ppm” or “Cu %” are needed.</source>
   <translation>{path} no tiene ninguna columna de leyes. Se necesitan encabezados como «Au ppm» o «Cu %».</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/results.py" />
   <source>{path} starts a table with other headings at line {line}. Save each table in a file or sheet of its own.</source>
   <translation>En la línea {line} de {path} empieza una tabla con otros encabezados. Guarde cada tabla en su propio archivo u hoja.</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/results.py" />
   <source>No column names the samples, so they are named by their lines.</source>
   <translation>Ninguna columna identifica las muestras, así que se nombran por su línea.</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/results.py" />
   <source>No grade is above 1 %. In this kind of workbook, cells that are formatted as percentages read a hundred times too low; if there are any, save it as .xlsx.</source>
   <translation>Ninguna ley supera el 1 %. En este tipo de libro, las celdas con formato de porcentaje se leen cien veces más bajas; si las hay, guárdelo como .xlsx.</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/results.py" />
   <source>Column “{name}” has no result on lines {lines}: “{text}” is not a number.</source>
   <translation>La columna «{name}» no tiene resultado en las líneas {lines}: «{text}» no es un número.</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/results.py" />
   <source>Column “{name}” holds text, and is left out.</source>
   <translation>La columna «{name}» contiene texto y se omite.</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/results.py" />
   <source>Column “{name}” is a partial assay, and is left out.</source>
   <translation>La columna «{name}» es un ensayo parcial y se omite.</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/results.py" />
   <source>{name} holds numbers but has no heading, and is left out.</source>
   <translation>{name} contiene números pero no tiene encabezado, y se omite.</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/results.py" />
   <source>{path}: the values on lines {lines} have slid into neighbouring columns, so those rows are left out. Move them back under their headings.</source>
   <translation>{path}: los valores de las líneas {lines} se han corrido a columnas vecinas, así que esas filas se omiten. Devuélvalos bajo sus encabezados.</translation>
  </message>
  <message>
   <location filename="../../formats/certificates/results.py" />
   <source>{path}: lines {lines} hold grades above 100 %, so those rows are left out. Check the units, and that each value is under its heading.</source>
   <translation>{path}: las líneas {lines} tienen leyes mayores que 100 %, así que se omiten. Revise las unidades y que cada valor esté bajo su encabezado.</translation>
  </message>
  <message>
   <location filename="../../formats/dates.py" />
   <source>{path}, line {line}: “{text}” is no clear date. Write it as 2026-03-24.</source>
   <translation>{path}, línea {line}: «{text}» no es una fecha clara. Escríbala como 2026-03-24.</translation>
  </message>
  <message>
   <location filename="../../formats/model_file.py" />
   <source>{path} is not a benchsort model, or it is damaged.</source>
   <translation>{path} no es un modelo de benchsort, o está dañado.</translation>
  </message>
  <message>
   <location filename="../../formats/model_file.py" />
   <source>{path} was made by a newer benchsort; please upgrade.</source>
   <translation>{path} se creó con un benchsort más reciente; actualice el programa.</translation>
  </message>
  <message>
   <location filename="../../formats/model_file.py" />
   <source>{path} is a model for {found}, but one for {wanted} is needed here.</source>
   <translation>{path} es un modelo de tipo {found}, pero aquí se necesita uno de tipo {wanted}.</translation>
  </message>
  <message>
   <location filename="../../formats/pictures.py" />
   <source>{path} is not a JPEG, PNG, TIFF or BMP picture.</source>
   <translation>{path} no es una imagen JPEG, PNG, TIFF o BMP.</translation>
  </message>
  <message>
   <location filename="../../formats/tables.py" />
   <source>{path} has no column “{name}”. Its columns are: {names}.</source>
   <translation>{path} no tiene la columna «{name}». Sus columnas son: {names}.</translation>
  </message>
  <message>
   <location filename="../../formats/tables.py" />
   <source>{path}, line {line}: “{text}” in column “{name}” is not a number.</source>
   <translation>{path}, línea {line}: «{text}», en la columna «{name}», no es un número.</translation>
  </message>
  <message>
   <location filename="../../formats/tables.py" />
   <source>{path}, line {line}: “{text}” in column “{name}” could be a decimal or thousands. Write the numbers with a decimal point and no thousands marks.</source>
   <translation>{path}, línea {line}: «{text}», en la columna «{name}», puede indicar decimales o miles. Escriba los números con punto decimal y sin separador de miles.</translation>
  </message>
  <message>
   <location filename="../../formats/tables.py" />
   <source>{path} has no sheet “{sheet}”. Its sheets are: {names}.</source>
   <translation>{path} no tiene la hoja «{sheet}». Sus hojas son: {names}.</translation>
  </message>
  <message>
   <location filename="../../formats/tables.py" />
   <source>{path}, line {line} has more cells than the headings. A value that holds “{separator}” needs quotation marks.</source>
   <translation>{path}, línea {line}: hay más celdas que encabezados. Un valor que contenga «{separator}» debe ir entre comillas.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/bag_labels.py" />
   <source>{name} needs a sample ID for its label.</source>
   <translation>{name} necesita un ID de muestra para su rótulo.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/bag_labels.py" />
   <source>Bag labels</source>
   <translation>Rótulos de bolsa</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/bag_labels.py" />
   <source>The labels cannot be printed. Check the printer, or the file's folder.</source>
   <translation>No se pueden imprimir los rótulos. Revise la impresora o la carpeta del archivo.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/bag_labels.py" />
   <source>{mass:g} g</source>
   <translation>{mass:g} g</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/bag_labels.py" />
   <source>SIMULATED</source>
   <translation>SIMULADO</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>Which rocks to show</source>
   <translation>Qué rocas mostrar</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>Search (Ctrl+F)</source>
   <translation>Buscar (Ctrl+F)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>Sample ID, group, notes or file name</source>
   <translation>ID de muestra, grupo, notas o nombre de archivo</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>All rocks</source>
   <translation>Todas las rocas</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>Untagged</source>
   <translation>Sin etiqueta</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>Most informative first</source>
   <translation>Más informativas primero</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>Tags the model disputes</source>
   <translation>Etiquetas que el modelo discute</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>Painted</source>
   <translation>Pintadas</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>Tag some rocks and train a model first.</source>
   <translation>Primero etiquete algunas rocas y entrene un modelo.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>The model is going through the rocks…</source>
   <translation>El modelo está revisando las rocas…</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>The model disputes no tag.</source>
   <translation>El modelo no discute ninguna etiqueta.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>Every rock is tagged. Train a model next.</source>
   <translation>Todas las rocas están etiquetadas. Ahora entrene un modelo.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>No rocks match. Choose another filter or search.</source>
   <translation>Ninguna roca coincide. Elija otro filtro u otra búsqueda.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>{tagged} of {total} rock(s) tagged</source>
   <translation>Etiquetadas: {tagged} de {total}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>{count} still to judge</source>
   <translation>{count} por evaluar</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/browser.py" />
   <source>{count} shown</source>
   <translation>{count} a la vista</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Number &amp;automatically</source>
   <translation>N&amp;umerar automáticamente</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Bag &amp;label…</source>
   <translation>Rótu&amp;lo…</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>This is the &amp;previous rock again: merge</source>
   <translation>Es otra vez la roca anterior: &amp;unir</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Go on &amp;without the missing sides</source>
   <translation>Seguir sin las caras que &amp;faltan</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Capture {name}</source>
   <translation>Capturar {name}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Capture by ID</source>
   <translation>Capturar por ID</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>{name} was captured before. Check that it is this rock.</source>
   <translation>{name} ya se capturó antes. Compruebe que es esta roca.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Weigh {name}</source>
   <translation>Pesar {name}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Merge {count} rocks</source>
   <translation>Unir {count} rocas</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Halted. {reason}</source>
   <translation>En pausa. {reason}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Go on (Enter)</source>
   <translation>Seguir (Intro)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Scan or type the next rock's ID.</source>
   <translation>Escanee o escriba el ID de la siguiente roca.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Begin (Enter)</source>
   <translation>Empezar (Intro)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Weigh {name} and bag it.</source>
   <translation>Pese {name} y embólsela.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Next rock (Enter)</source>
   <translation>Siguiente roca (Intro)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Show the camera side {side} of {name}.</source>
   <translation>Muestre a la cámara la cara {side} de {name}.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Capture (Enter)</source>
   <translation>Capturar (Intro)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Mend</source>
   <translation>Corregir</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Sides</source>
   <translation>Caras</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Sample ID</source>
   <translation>ID de muestra</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/campaign_panel.py" />
   <source>Dry mass, g</source>
   <translation>Masa seca, g</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>Dry</source>
   <translation>Seca</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>Wet</source>
   <translation>Húmeda</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>Start the belt and feed the rocks. Each is kept as it passes.</source>
   <translation>Arranque la cinta y alimente las rocas. Cada una se guarda al pasar.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>Capture the rocks that lie in &amp;view</source>
   <translation>Capturar las rocas a la &amp;vista</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>No rock is in view.</source>
   <translation>No hay ninguna roca a la vista.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>{count} captured</source>
   <translation>{count} capturada(s)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>{count} cut by the edge and left out</source>
   <translation>{count} cortada(s) por el borde y omitida(s)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>Leave untagged</source>
   <translation>Dejar sin etiqueta</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>&amp;Every rock</source>
   <translation>Cada r&amp;oca</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>By sample &amp;ID</source>
   <translation>Por &amp;ID de muestra</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>Ta&amp;g all that passes as</source>
   <translation>Eti&amp;quetar lo que pase como</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>The rock&amp;s are</source>
   <translation>E&amp;stado de las rocas</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/capture_page.py" />
   <source>Capture a rock</source>
   <translation>Capturar una roca</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/class_bar.py" />
   <source>{key}  {name} ({count})</source>
   <translation>{key}  {name} ({count})</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>A group is never split between training and testing.</source>
   <translation>Un grupo nunca se reparte entre entrenamiento y prueba.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>Not known</source>
   <translation>No se sabe</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>Sample &amp;ID</source>
   <translation>&amp;ID de muestra</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>&amp;Mass, g</source>
   <translation>&amp;Masa, g</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>&amp;Group</source>
   <translation>&amp;Grupo</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>&amp;Notes</source>
   <translation>&amp;Notas</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>&amp;Surface</source>
   <translation>&amp;Superficie</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>{count} rocks selected</source>
   <translation>{count} roca(s) seleccionada(s)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>Describe {name}</source>
   <translation>Describir {name}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>Another rock has this ID. If they are one rock, select both and merge.</source>
   <translation>Otra roca tiene este ID. Si son la misma, seleccione ambas y únalas.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>Simulated</source>
   <translation>Simulada</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>From the camera</source>
   <translation>De la cámara</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>Taken {time:%Y-%m-%d %H:%M}</source>
   <translation>Tomada el {time:%Y-%m-%d %H:%M}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/details.py" />
   <source>Mark as wet or dry</source>
   <translation>Marcar como húmeda o seca</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/editor.py" />
   <source>No rock is found here. Draw it with Outline (F4).</source>
   <translation>Aquí no se encuentra ninguna roca. Dibújela con Contorno (F4).</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/editor.py" />
   <source>Paint {name}</source>
   <translation>Pintar {name}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/editor.py" />
   <source>Outline {name}</source>
   <translation>Contornear {name}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/editor.py" />
   <source>Split {name}</source>
   <translation>Dividir {name}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/editor.py" />
   <source>Add a rock</source>
   <translation>Añadir una roca</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/gallery.py" />
   <source>Rocks</source>
   <translation>Rocas</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/gallery.py" />
   <source>Unreadable</source>
   <translation>Ilegible</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/gallery.py" />
   <source>Unknown</source>
   <translation>Desconocida</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/gallery.py" />
   <source>{name}?</source>
   <translation>¿{name}?</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/live_feed.py" />
   <source>▶ Start the &amp;belt</source>
   <translation>▶ &amp;Arrancar la cinta</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/live_feed.py" />
   <source>St&amp;op</source>
   <translation>&amp;Detener</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/live_feed.py" />
   <source>Reconnect</source>
   <translation>Reconectar</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/live_feed.py" />
   <source> m/s</source>
   <translation> m/s</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/live_feed.py" />
   <source>Belt speed</source>
   <translation>Velocidad de la cinta</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/live_feed.py" />
   <source>No camera is connected. Choose one in Sort.</source>
   <translation>No hay cámara conectada. Elija una en Clasificar.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/live_feed.py" />
   <source>The belt is sorting. Stop it to capture.</source>
   <translation>La cinta está clasificando. Deténgala para capturar.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/live_feed.py" />
   <source>Capturing. The valves are off.</source>
   <translation>Capturando. Las válvulas están apagadas.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/live_feed.py" />
   <source>Connecting…</source>
   <translation>Conectando…</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/live_feed.py" />
   <source>No picture yet. The camera is chosen in Sort.</source>
   <translation>Aún no hay imagen. La cámara se elige en Clasificar.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/mass_field.py" />
   <source>“{text}” is not a mass in grams, such as {example}.</source>
   <translation>«{text}» no es una masa en gramos, como {example}.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>&amp;Merge into one rock</source>
   <translation>&amp;Unir en una sola roca</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Make this view a &amp;rock of its own</source>
   <translation>Hacer de esta vista una &amp;roca aparte</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Propose out&amp;lines for all rocks in the picture</source>
   <translation>Proponer &amp;contornos para todas las rocas de la imagen</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Go back to the automatic &amp;outline</source>
   <translation>Volver al contorno &amp;automático</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>&amp;Wipe the paint</source>
   <translation>&amp;Borrar la pintura</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>&amp;Clear the tag</source>
   <translation>Quitar la &amp;etiqueta</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>&amp;Print bag labels…</source>
   <translation>&amp;Imprimir rótulos de bolsa…</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Remove this &amp;view</source>
   <translation>Quitar esta &amp;vista</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Remove the &amp;selected rocks</source>
   <translation>Quitar las rocas &amp;seleccionadas</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Detach a view</source>
   <translation>Separar una vista</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Proposing outlines</source>
   <translation>Proponiendo contornos</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Outlined {count} more rock(s).</source>
   <translation>Se (contorneó|contornearon) {count} roca(s) más.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Propose outlines</source>
   <translation>Proponer contornos</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Reset the outline</source>
   <translation>Restablecer el contorno</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Wipe the paint</source>
   <translation>Borrar la pintura</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Remove a view</source>
   <translation>Quitar una vista</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Remove {count} rock(s)</source>
   <translation>Quitar {count} roca(s)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/rock_menu.py" />
   <source>Removed {count} rock(s). Undo brings (it|them) back.</source>
   <translation>Se (quitó|quitaron) {count} roca(s). Deshacer la(s) recupera.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/side_buttons.py" />
   <source>Side {side}</source>
   <translation>Cara {side}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/side_strip.py" />
   <source>Retake {side}</source>
   <translation>Repetir {side}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/side_strip.py" />
   <source>Waiting for {side}</source>
   <translation>Esperando {side}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/suggestion_card.py" />
   <source>The model suggests</source>
   <translation>El modelo sugiere</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/suggestion_card.py" />
   <source>Accept (Space)</source>
   <translation>Aceptar (Espacio)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/suggestion_card.py" />
   <source>Train a model…</source>
   <translation>Entrenar un modelo…</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/suggestion_card.py" />
   <source>Tag a few rocks of each class, then train a model.</source>
   <translation>Etiquete unas rocas de cada clase y entrene un modelo.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/suggestion_card.py" />
   <source>{name} {share:.0%}</source>
   <translation>{name} {share:.0%}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/suggestion_card.py" />
   <source>Unlike any rock that it was trained on.</source>
   <translation>No se parece a ninguna roca del entrenamiento.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/suggestion_card.py" />
   <source>It disputes the tag: {shares}</source>
   <translation>Discute la etiqueta: {shares}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>&amp;Define the classes to tag with…</source>
   <translation>&amp;Definir las clases para etiquetar…</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>Tag as {name}</source>
   <translation>Etiquetar como {name}</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>Clear the tag</source>
   <translation>Quitar la etiqueta</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>Accept the suggestion</source>
   <translation>Aceptar la sugerencia</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>It finds no rock to judge.</source>
   <translation>No encuentra ninguna roca que evaluar.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>Shift+arrows</source>
   <translation>Mayús+flechas</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>Select several</source>
   <translation>Elegir varias</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>Comma, full stop</source>
   <translation>Coma, punto</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>Turn it over</source>
   <translation>Darle la vuelta</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>Backspace</source>
   <translation>Retroceso</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>F2 to F6</source>
   <translation>F2 a F6</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tagging_page.py" />
   <source>The tools</source>
   <translation>Herramientas</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Tag</source>
   <translation>Etiqueta</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Look at the rock and tag it</source>
   <translation>Mirar la roca y etiquetarla</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Paint</source>
   <translation>Pintar</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Mark the classes within a mixed rock</source>
   <translation>Marcar las clases dentro de una roca mixta</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Outline</source>
   <translation>Contorno</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Add to the rock's outline, or take from it</source>
   <translation>Ampliar o recortar el contorno de la roca</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Add rock</source>
   <translation>Otra roca</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Outline another rock in this picture</source>
   <translation>Contornear otra roca de esta imagen</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Split</source>
   <translation>Dividir</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Cut two touching rocks apart</source>
   <translation>Separar dos rocas que se tocan</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Outline every rock in this picture (Ctrl+L)</source>
   <translation>Contornear todas las rocas de esta imagen (Ctrl+L)</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Pen</source>
   <translation>Lápiz</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Brush</source>
   <translation>Pincel</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Polygon</source>
   <translation>Polígono</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Tiles</source>
   <translation>Teselas</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source> px</source>
   <translation> px</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>The brush's width; [ and ] change it</source>
   <translation>Ancho del pincel; se cambia con [ y ]</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Click the corners, and double-click to close.</source>
   <translation>Haga clic en los vértices y doble clic para cerrar.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Drag to draw.</source>
   <translation>Arrastre para dibujar.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>The right button or Shift erases.</source>
   <translation>El botón derecho o Mayús borra.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Press a class's key to tag the rock and move on. The wheel zooms.</source>
   <translation>Pulse la tecla de una clase para etiquetar la roca y avanzar. La rueda acerca.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Choose a class below.</source>
   <translation>Elija una clase abajo.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/tool_bar.py" />
   <source>Drag a line right across the rock.</source>
   <translation>Trace una línea de lado a lado de la roca.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>No rocks yet</source>
   <translation>Aún no hay rocas</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>Drop photographs or folders on this window, or capture rocks from the belt.</source>
   <translation>Suelte fotografías o carpetas en esta ventana, o capture rocas de la cinta.</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>Import photographs…</source>
   <translation>Importar fotografías…</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>Capture from the belt</source>
   <translation>Capturar de la cinta</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>&amp;Tag rocks</source>
   <translation>&amp;Etiquetar rocas</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>&amp;Capture</source>
   <translation>&amp;Capturar</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>Undo</source>
   <translation>Deshacer</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>Redo</source>
   <translation>Rehacer</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>&amp;Rock</source>
   <translation>&amp;Roca</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>Import…</source>
   <translation>Importar…</translation>
  </message>
  <message>
   <location filename="../../gui/annotate/workspace.py" />
   <source>Classes…</source>
   <translation>Clases…</translation>
  </message>
  <message>
   <location filename="../../gui/application.py" />
   <source>The window needs a font. On Debian or Ubuntu, run: sudo apt install fonts-dejavu-core</source>
   <translation>La ventana necesita una fuente. En Debian o Ubuntu, ejecute: sudo apt install fonts-dejavu-core</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>not set</source>
   <translation>sin definir</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Prices and costs</source>
   <translation>Precios y costos</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Currency</source>
   <translation>Moneda</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>{metal} price</source>
   <translation>Precio de {metal}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Plant recovery</source>
   <translation>Recuperación en planta</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Processing cost</source>
   <translation>Costo de proceso</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Sorting cost</source>
   <translation>Costo de clasificación</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Classes in the mine's feed, by mass</source>
   <translation>Clases en la alimentación de la mina, en masa</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Unsorted fines, sent to the plant</source>
   <translation>Finos sin clasificar, enviados a planta</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Of feed mass</source>
   <translation>De la masa alimentada</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>as the rocks</source>
   <translation>como las rocas</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Size fractions</source>
   <translation>Fracciones de tamaño</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Split at (mm)</source>
   <translation>Cortes (mm)</translation>
  </message>
  <message>
   <location filename="../../gui/assays/assumptions_panel.py" />
   <source>Split the sizes at no more than {most} places.</source>
   <translation>Use como máximo {most} cortes de tamaño.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Run</source>
   <translation>Corrida</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Import a certificate…</source>
   <translation>Importar un certificado…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Weigh each bin dry, and send it to the laboratory under its sample ID. Its assay finds it when you import the certificate.</source>
   <translation>Pese cada tolva en seco y envíela al laboratorio con su ID de muestra. Su ensayo se le asigna al importar el certificado.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Dry mass</source>
   <translation>Masa seca</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Assay</source>
   <translation>Ensayo</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>not weighed</source>
   <translation>sin pesar</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Ore bin</source>
   <translation>Tolva de mineral</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Waste bin</source>
   <translation>Tolva de estéril</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Predicted and actual</source>
   <translation>Previsto y real</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Enter both masses to set predicted beside actual.</source>
   <translation>Ingrese ambas masas para comparar lo previsto con lo real.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>No run yet</source>
   <translation>Aún no hay corridas</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Sort a batch of rocks. The assays of its two bins then test the prediction.</source>
   <translation>Clasifique un lote de rocas. Los ensayos de sus dos tolvas pondrán a prueba la predicción.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Go to Sort</source>
   <translation>Ir a Clasificar</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Run {number}, {time:%Y-%m-%d %H:%M}, {rocks} rock(s)</source>
   <translation>Corrida {number}, {time:%Y-%m-%d %H:%M}, {rocks} roca(s)</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>Comparing the bins</source>
   <translation>Comparando las tolvas</translation>
  </message>
  <message>
   <location filename="../../gui/assays/bins_tab.py" />
   <source>None yet</source>
   <translation>Aún ninguno</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Certificates</source>
   <translation>Certificados</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Import a laboratory's results from a CSV or Excel file.</source>
   <translation>Importe los resultados de un laboratorio desde un archivo CSV o Excel.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Results that match no rock</source>
   <translation>Resultados sin roca</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Every result has its rock.</source>
   <translation>Cada resultado tiene su roca.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Quality control</source>
   <translation>Control de calidad</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>No blank, standard or duplicate has come back. A sample sheet inserts them.</source>
   <translation>No ha llegado ningún blanco, estándar ni duplicado. La hoja de muestras los inserta.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Superseded results</source>
   <translation>Resultados reemplazados</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>No result has been reissued.</source>
   <translation>No se ha reemitido ningún resultado.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Remove…</source>
   <translation>Quitar…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Match by file name</source>
   <translation>Asignar por nombre de archivo</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Reading the assays</source>
   <translation>Leyendo los ensayos</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Remove this certificate's results? Any that it superseded will count again.</source>
   <translation>¿Quitar los resultados de este certificado? Los que reemplazó volverán a contar.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Remove</source>
   <translation>Quitar</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>{count} rocks have the ID {name}.</source>
   <translation>{count} rocas tienen el ID {name}.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Sample</source>
   <translation>Muestra</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Why</source>
   <translation>Motivo</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Type its rock's ID</source>
   <translation>Escriba el ID de su roca</translation>
  </message>
  <message>
   <location filename="../../gui/assays/certificates_tab.py" />
   <source>Certificate</source>
   <translation>Certificado</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>Column</source>
   <translation>Columna</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>First values</source>
   <translation>Primeros valores</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>Read as</source>
   <translation>Leída como</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>Unit</source>
   <translation>Unidad</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>Use</source>
   <translation>Uso</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>Columns</source>
   <translation>Columnas</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>Fills gaps</source>
   <translation>Llena vacíos</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>Leads</source>
   <translation>Principal</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>Used</source>
   <translation>Se usa</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>Left out</source>
   <translation>Se omite</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>No numbers</source>
   <translation>Sin números</translation>
  </message>
  <message>
   <location filename="../../gui/assays/column_chooser.py" />
   <source>Needs a unit</source>
   <translation>Falta la unidad</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>Threshold</source>
   <translation>Umbral</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>This sample only</source>
   <translation>Solo esta muestra</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>Size fraction</source>
   <translation>Fracción de tamaño</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>Present vote</source>
   <translation>Voto actual</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>Sort at this point</source>
   <translation>Clasificar en este punto</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>Sort at the best point</source>
   <translation>Clasificar en el óptimo</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>Mass balance</source>
   <translation>Balance de masa</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>All sizes, {count} rock(s)</source>
   <translation>Todos los tamaños, {count} roca(s)</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>{name}, {count} rock(s)</source>
   <translation>{name}, {count} roca(s)</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>Present vote. {vote}</source>
   <translation>Voto actual. {vote}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/curve_view.py" />
   <source>From held-out predictions, with 95 % intervals.</source>
   <translation>Según predicciones sobre rocas reservadas, con intervalos del 95 %.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Send to the laboratory</source>
   <translation>Enviar al laboratorio</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Assaying destroys a rock. Of {count} without an assay, {ready} (is|are) ready to go.</source>
   <translation>El ensayo destruye la roca. De {count} sin ensayo, {ready} (está lista|están listas) para enviar.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Rocks that are not ready</source>
   <translation>Rocas que no están listas</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Each has a sharp view, a tag, a mass and a unique ID.</source>
   <translation>Todas tienen una vista nítida, etiqueta, masa y un ID único.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Rock</source>
   <translation>Roca</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Still lacks</source>
   <translation>Aún le falta</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Send these too, if they have a unique ID</source>
   <translation>Enviar estas también, si tienen un ID único</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Rocks to each blank, standard and duplicate</source>
   <translation>Rocas por cada blanco, estándar y duplicado</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Such as OREAS 602</source>
   <translation>Por ejemplo, OREAS 602</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Standard</source>
   <translation>Estándar</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>not known</source>
   <translation>no se sabe</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Its certified {metal}</source>
   <translation>Valor certificado de {metal}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Save the sample sheet</source>
   <translation>Guardar la hoja de muestras</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>CSV files (*.csv)</source>
   <translation>Archivos CSV (*.csv)</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>{path}: {rocks} rock(s), {controls} control(s).</source>
   <translation>{path}: {rocks} roca(s), {controls} control(es).</translation>
  </message>
  <message>
   <location filename="../../gui/assays/dispatch_dialog.py" />
   <source>Save a sheet of {count} rock(s)…</source>
   <translation>Guardar una hoja de {count} roca(s)…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/evaluating.py" />
   <source>Evaluating the model</source>
   <translation>Evaluando el modelo</translation>
  </message>
  <message>
   <location filename="../../gui/assays/fields.py" />
   <source>Tables ({patterns})</source>
   <translation>Tablas ({patterns})</translation>
  </message>
  <message>
   <location filename="../../gui/assays/fields.py" />
   <source>“{text}” is not a number above zero.</source>
   <translation>«{text}» no es un número mayor que cero.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/importing.py" />
   <source>Import a certificate</source>
   <translation>Importar un certificado</translation>
  </message>
  <message>
   <location filename="../../gui/assays/importing.py" />
   <source>Reading {name}</source>
   <translation>Leyendo {name}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/importing.py" />
   <source>Import masses</source>
   <translation>Importar masas</translation>
  </message>
  <message>
   <location filename="../../gui/assays/importing.py" />
   <source>Importing {name}</source>
   <translation>Importando {name}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/importing.py" />
   <source>The table gives no unit</source>
   <translation>La tabla no indica la unidad</translation>
  </message>
  <message>
   <location filename="../../gui/assays/importing.py" />
   <source>Import</source>
   <translation>Importar</translation>
  </message>
  <message>
   <location filename="../../gui/assays/importing.py" />
   <source>The masses are in</source>
   <translation>Las masas están en</translation>
  </message>
  <message>
   <location filename="../../gui/assays/importing.py" />
   <source>Importing masses</source>
   <translation>Importando masas</translation>
  </message>
  <message>
   <location filename="../../gui/assays/importing.py" />
   <source>Set the mass of {count} rock(s).</source>
   <translation>Se asignó la masa de {count} roca(s).</translation>
  </message>
  <message>
   <location filename="../../gui/assays/importing.py" />
   <source>Not matched to a rock: {names}.</source>
   <translation>Sin roca correspondiente: {names}.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/preview.py" />
   <source>Import {name}</source>
   <translation>Importar {name}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/preview.py" />
   <source>Sheet</source>
   <translation>Hoja</translation>
  </message>
  <message>
   <location filename="../../gui/assays/preview.py" />
   <source>Results</source>
   <translation>Resultados</translation>
  </message>
  <message>
   <location filename="../../gui/assays/preview.py" />
   <source>The grades in g/t will show here.</source>
   <translation>Aquí se verán las leyes en g/t.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/preview.py" />
   <source>Choose…</source>
   <translation>Elegir…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/preview.py" />
   <source>Leave them out</source>
   <translation>Omitirlas</translation>
  </message>
  <message>
   <location filename="../../gui/assays/preview.py" />
   <source>All columns that lack a unit are in</source>
   <translation>Las columnas sin unidad están en</translation>
  </message>
  <message>
   <location filename="../../gui/assays/preview.py" />
   <source>I have checked those lines: each value is under its heading</source>
   <translation>He revisado esas líneas: cada valor está bajo su encabezado</translation>
  </message>
  <message>
   <location filename="../../gui/assays/preview.py" />
   <source>Import {count:,} result(s)</source>
   <translation>Importar {count:,} resultado(s)</translation>
  </message>
  <message>
   <location filename="../../gui/assays/preview.py" />
   <source>The file gives no unit for {names}. Choose each column's unit.</source>
   <translation>El archivo no indica la unidad de {names}. Elija la unidad de cada columna.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/recovery_tab.py" />
   <source>Working out the curves…</source>
   <translation>Calculando las curvas…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/recovery_tab.py" />
   <source>Go to Train</source>
   <translation>Ir a Entrenar</translation>
  </message>
  <message>
   <location filename="../../gui/assays/recovery_tab.py" />
   <source>Evaluate now</source>
   <translation>Evaluar ahora</translation>
  </message>
  <message>
   <location filename="../../gui/assays/recovery_tab.py" />
   <source>Reading the assayed rocks</source>
   <translation>Leyendo las rocas ensayadas</translation>
  </message>
  <message>
   <location filename="../../gui/assays/recovery_tab.py" />
   <source>No grade-recovery curve yet</source>
   <translation>Aún no hay curva ley-recuperación</translation>
  </message>
  <message>
   <location filename="../../gui/assays/recovery_tab.py" />
   <source>The model is still loading. Try again in a moment.</source>
   <translation>El modelo aún se está cargando. Inténtelo en un momento.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/recovery_tab.py" />
   <source>The belt now sorts by this vote. {vote}.</source>
   <translation>La cinta clasifica ahora con este voto. {vote}.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Add rocks in Annotate, and give each a sample ID.</source>
   <translation>Añada rocas en Anotar y dé a cada una un ID de muestra.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Import masses…</source>
   <translation>Importar masas…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Send to the laboratory…</source>
   <translation>Enviar al laboratorio…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Each metal with its worth in the first, as in Cu + 0.35 × Zn</source>
   <translation>Cada metal con su equivalencia en el primero, como en Cu + 0,35 × Zn</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Unit of grades</source>
   <translation>Unidad de las leyes</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Equivalent grade</source>
   <translation>Ley equivalente</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Cut-off</source>
   <translation>Ley de corte</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Grades by class</source>
   <translation>Leyes por clase</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Grade by class, with the cut-off dashed</source>
   <translation>Ley por clase; a trazos, la ley de corte</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>No rock has {name} yet</source>
   <translation>Aún no hay rocas con {name}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Import a certificate with {metals}, or name other metals above.</source>
   <translation>Importe un certificado con {metals}, o indique otros metales arriba.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>Checking the rocks</source>
   <translation>Revisando las rocas</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>No rock is waiting for an assay.</source>
   <translation>Ninguna roca espera ensayo.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rocks_tab.py" />
   <source>{assayed:,} of {rocks:,} rocks are assayed. Select a mass and type to change it.</source>
   <translation>Rocas ensayadas: {assayed:,} de {rocks:,}. Seleccione una masa y escriba para cambiarla.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/adoption_bar.py" />
   <source>Label the project's rocks</source>
   <translation>Etiquetar las rocas del proyecto</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/adoption_bar.py" />
   <source>Return to the cut-off</source>
   <translation>Volver a la ley de corte</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/adoption_bar.py" />
   <source>The cut-off labels the assayed rocks for training from assays.</source>
   <translation>La ley de corte etiqueta las rocas ensayadas para entrenar con ensayos.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/adoption_bar.py" />
   <source>These rules label the assayed rocks for training from assays.</source>
   <translation>Estas reglas etiquetan las rocas ensayadas para entrenar con ensayos.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/adoption_bar.py" />
   <source>Earlier rules, from {table}, label the assayed rocks.</source>
   <translation>Unas reglas anteriores, de {table}, etiquetan las rocas ensayadas.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/adoption_bar.py" />
   <source>Labelling the rocks</source>
   <translation>Etiquetando las rocas</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/adoption_bar.py" />
   <source>Rocks labelled: {summary} Train the recipe tiles-assay to sort by them.</source>
   <translation>Rocas etiquetadas: {summary} Entrene la receta tiles-assay para clasificar según ellas.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>Marked</source>
   <translation>Marcada</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>The rules say</source>
   <translation>Según las reglas</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>Ore</source>
   <translation>Mineral</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>Undecided</source>
   <translation>Sin decidir</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>Ore, rule {number}</source>
   <translation>Mineral, regla {number}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>Waste, rule {number}</source>
   <translation>Estéril, regla {number}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>The table</source>
   <translation>La tabla</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>Mark as ore</source>
   <translation>Marcar como mineral</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>Unmark</source>
   <translation>Desmarcar</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>Marked as known ore: {count:,}</source>
   <translation>Marcadas como mineral conocido: {count:,}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rows_page.py" />
   <source>Select rows that you know to be ore. A heading sorts them.</source>
   <translation>Seleccione filas que sepa que son mineral. Un encabezado las ordena.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rules_page.py" />
   <source>Rules</source>
   <translation>Reglas</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rules_page.py" />
   <source>Learned from {table}. A row may meet several rules, but they always agree.</source>
   <translation>Aprendidas de {table}. Una fila puede cumplir varias reglas, pero siempre coinciden.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rules_page.py" />
   <source>Rule</source>
   <translation>Regla</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rules_page.py" />
   <source>Rows</source>
   <translation>Filas</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rules_page.py" />
   <source>Known ore</source>
   <translation>Mineral conocido</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rules_page.py" />
   <source>Known waste</source>
   <translation>Estéril conocido</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/rules_page.py" />
   <source>{number}. {rule}</source>
   <translation>{number}. {rule}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Scores</source>
   <translation>Métricas</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Confusion matrix</source>
   <translation>Matriz de confusión</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Method</source>
   <translation>Método</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Confusion matrix and KS curve of</source>
   <translation>Matriz de confusión y curva KS de</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Ore called ore, %</source>
   <translation>Mineral dado por mineral, %</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Waste called ore, %</source>
   <translation>Estéril dado por mineral, %</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Known ore called ore, %</source>
   <translation>Mineral conocido dado por mineral, %</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Unlabelled called ore, %</source>
   <translation>Sin etiqueta dado por mineral, %</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>ROC</source>
   <translation>ROC</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Called ore</source>
   <translation>Dado por mineral</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Called waste</source>
   <translation>Dado por estéril</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Waste</source>
   <translation>Estéril</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Unlabelled</source>
   <translation>Sin etiqueta</translation>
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
   <translation>Puntuación de mineral</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/scores_page.py" />
   <source>Rows below the score, %</source>
   <translation>Filas bajo la puntuación, %</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>1 or yes</source>
   <translation>1 o sí</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>The values that mean ore, with commas; * is any text.</source>
   <translation>Los valores que significan mineral, separados por comas; * es cualquier texto.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>The rest is unknown, not waste</source>
   <translation>El resto se desconoce; no es estéril</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Columns to learn from</source>
   <translation>Columnas de las que aprender</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Derive the iron-ore ratios</source>
   <translation>Derivar las razones del hierro</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>TFe, MFe/TFe, TFe/FeO and MFe/(TFe-siFe-sFe-cFe)</source>
   <translation>TFe, MFe/TFe, TFe/FeO y MFe/(TFe-siFe-sFe-cFe)</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Z-score</source>
   <translation>Puntuación z</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Min-max</source>
   <translation>Mín-máx</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Powers of ten</source>
   <translation>Potencias de diez</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>For the SVM alone. Rules are always in the table's units.</source>
   <translation>Solo para la SVM. Las reglas siempre van en las unidades de la tabla.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Rules are scored on holes that they never saw.</source>
   <translation>Las reglas se evalúan en sondajes que nunca vieron.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>A column of 1 and 0 that is scored against but never learned.</source>
   <translation>Una columna de 1 y 0 con la que se evalúa, pero de la que nunca se aprende.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Ore is</source>
   <translation>Valores</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Hold out by</source>
   <translation>Reservar por</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Score against</source>
   <translation>Evaluar con</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Scaling</source>
   <translation>Escalado</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Most rules</source>
   <translation>Máx. de reglas</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>The rows that I mark</source>
   <translation>Las que marque</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>Single rows</source>
   <translation>Filas sueltas</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/setup_panel.py" />
   <source>The known ore</source>
   <translation>Lo conocido</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Save the rules…</source>
   <translation>Guardar las reglas…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Export with is_ore…</source>
   <translation>Exportar con is_ore…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Learn the rules</source>
   <translation>Aprender las reglas</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Table</source>
   <translation>Tabla</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Tree</source>
   <translation>Árbol</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Reading the table</source>
   <translation>Leyendo la tabla</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Choose the column that holds the known ore, or mark its rows.</source>
   <translation>Elija la columna que indica el mineral conocido, o marque sus filas.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Learning ore rules</source>
   <translation>Aprendiendo reglas de mineral</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Exporting</source>
   <translation>Exportando</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Learn readable ore rules from assays</source>
   <translation>Aprenda reglas de mineral legibles a partir de ensayos</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Open a table of assays in which some rows are known to be ore. The rest need no label. You get short rules in the table's own units, to check and to apply.</source>
   <translation>Abra una tabla de ensayos en la que se sepa que algunas filas son mineral. El resto no necesita etiqueta. Obtendrá reglas breves en las unidades de la tabla, para revisar y aplicar.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Open a table…</source>
   <translation>Abrir una tabla…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Use the project's assays</source>
   <translation>Usar los ensayos del proyecto</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Open saved rules…</source>
   <translation>Abrir reglas guardadas…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>{name}: {rows:,} row(s)</source>
   <translation>{name}: {rows:,} fila(s)</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Open a table to apply these rules to it.</source>
   <translation>Abra una tabla para aplicarle estas reglas.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>The rules do not apply to this table. {cause}</source>
   <translation>Las reglas no se aplican a esta tabla. {cause}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Open a table of assays</source>
   <translation>Abrir una tabla de ensayos</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Open saved rules</source>
   <translation>Abrir reglas guardadas</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Save the rules</source>
   <translation>Guardar las reglas</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Export</source>
   <translation>Exportar</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Saved {path}.</source>
   <translation>Se guardó {path}.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tab.py" />
   <source>Ore rules (*{suffix})</source>
   <translation>Reglas de mineral (*{suffix})</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tree_page.py" />
   <source>Each box shows the share of its rows that is ore, known or inferred.</source>
   <translation>Cada recuadro muestra qué parte de sus filas es mineral, conocido o inferido.</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tree_page.py" />
   <source>Save the picture…</source>
   <translation>Guardar la imagen…</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tree_page.py" />
   <source>Save the picture</source>
   <translation>Guardar la imagen</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tree_page.py" />
   <source>PNG pictures (*.png)</source>
   <translation>Imágenes PNG (*.png)</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tree_picture.py" />
   <source>The decision tree</source>
   <translation>El árbol de decisión</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tree_picture.py" />
   <source>{share:.0%} of {rows:,}</source>
   <translation>{share:.0%} de {rows:,}</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tree_picture.py" />
   <source>yes</source>
   <translation>sí</translation>
  </message>
  <message>
   <location filename="../../gui/assays/rules/tree_picture.py" />
   <source>no</source>
   <translation>no</translation>
  </message>
  <message>
   <location filename="../../gui/assays/workspace.py" />
   <source>Rocks and grades</source>
   <translation>Rocas y leyes</translation>
  </message>
  <message>
   <location filename="../../gui/assays/workspace.py" />
   <source>Grade-recovery and value</source>
   <translation>Ley-recuperación y valor</translation>
  </message>
  <message>
   <location filename="../../gui/assays/workspace.py" />
   <source>Bins</source>
   <translation>Tolvas</translation>
  </message>
  <message>
   <location filename="../../gui/assays/workspace.py" />
   <source>Ore rules</source>
   <translation>Reglas de mineral</translation>
  </message>
  <message>
   <location filename="../../gui/desktop.py" />
   <source>The window needs the system library {library}. On Debian or Ubuntu, run: sudo apt install {package} (the README lists all the packages).</source>
   <translation>La ventana necesita la biblioteca del sistema {library}. En Debian o Ubuntu, ejecute: sudo apt install {package} (el README enumera todos los paquetes).</translation>
  </message>
  <message>
   <location filename="../../gui/desktop.py" />
   <source>The window cannot open with QT_QPA_PLATFORM={platform}: {cause}</source>
   <translation>La ventana no puede abrirse con QT_QPA_PLATFORM={platform}: {cause}</translation>
  </message>
  <message>
   <location filename="../../gui/desktop.py" />
   <source>The window cannot reach the display {display}.</source>
   <translation>La ventana no puede acceder a la pantalla {display}.</translation>
  </message>
  <message>
   <location filename="../../gui/desktop.py" />
   <source>There is no display for the window. Start benchsort on a desktop, or use a command that needs none; see benchsort --help.</source>
   <translation>No hay pantalla para la ventana. Inicie benchsort en un escritorio, o use un comando que no la necesite; vea benchsort --help.</translation>
  </message>
  <message>
   <location filename="../../gui/device_names.py" />
   <source>Virtual bench</source>
   <translation>Banco virtual</translation>
  </message>
  <message>
   <location filename="../../gui/device_names.py" />
   <source>Virtual controller</source>
   <translation>Controlador virtual</translation>
  </message>
  <message>
   <location filename="../../gui/device_names.py" />
   <source>Run by hand</source>
   <translation>Operada a mano</translation>
  </message>
  <message>
   <location filename="../../gui/help/about.py" />
   <source>About benchsort</source>
   <translation>Acerca de benchsort</translation>
  </message>
  <message>
   <location filename="../../gui/help/about.py" />
   <source>Camera ore sorting for a laboratory bench.

It uses Qt {version} under the GNU Lesser General Public License 3, and other libraries under their own licences.</source>
   <translation>Clasificación de mineral por cámara para un banco de laboratorio.

Usa Qt {version} bajo la GNU Lesser General Public License 3, y otras bibliotecas bajo sus propias licencias.</translation>
  </message>
  <message>
   <location filename="../../gui/help/about.py" />
   <source>Close</source>
   <translation>Cerrar</translation>
  </message>
  <message>
   <location filename="../../gui/help/about.py" />
   <source>Show the licences</source>
   <translation>Mostrar las licencias</translation>
  </message>
  <message>
   <location filename="../../gui/help/diagnostics.py" />
   <source>Save diagnostics</source>
   <translation>Guardar el diagnóstico</translation>
  </message>
  <message>
   <location filename="../../gui/help/diagnostics.py" />
   <source>ZIP files (*.zip)</source>
   <translation>Archivos ZIP (*.zip)</translation>
  </message>
  <message>
   <location filename="../../gui/help/fault_dialog.py" />
   <source>benchsort has stopped the belt and shut the valves. If you run the belt by hand, stop it now.

What was saved is safe, and you can go on. If it happens again, save the diagnostics for whoever looks after benchsort. They hold logs, versions and bench settings, and no pictures or assays.</source>
   <translation>benchsort ha detenido la cinta y cerrado las válvulas. Si opera la cinta a mano, deténgala ahora.

Lo guardado está a salvo y puede continuar. Si vuelve a ocurrir, guarde el diagnóstico para quien mantiene benchsort. Contiene registros, versiones y ajustes del banco, sin imágenes ni ensayos.</translation>
  </message>
  <message>
   <location filename="../../gui/help/fault_dialog.py" />
   <source>Save diagnostics…</source>
   <translation>Guardar el diagnóstico…</translation>
  </message>
  <message>
   <location filename="../../gui/help/fault_dialog.py" />
   <source>Something went wrong in benchsort</source>
   <translation>Algo falló en benchsort</translation>
  </message>
  <message>
   <location filename="../../gui/help/fault_dialog.py" />
   <source>The diagnostics are in {path}.</source>
   <translation>El diagnóstico está en {path}.</translation>
  </message>
  <message>
   <location filename="../../gui/help/manual_window.py" />
   <source>benchsort manual</source>
   <translation>Manual de benchsort</translation>
  </message>
  <message>
   <location filename="../../gui/help/manual_window.py" />
   <source>Search the manual, in English</source>
   <translation>Buscar en el manual, en inglés</translation>
  </message>
  <message>
   <location filename="../../gui/help/manual_window.py" />
   <source>Contents</source>
   <translation>Índice</translation>
  </message>
  <message>
   <location filename="../../gui/help/manual_window.py" />
   <source>Back</source>
   <translation>Atrás</translation>
  </message>
  <message>
   <location filename="../../gui/help/manual_window.py" />
   <source>Forward</source>
   <translation>Adelante</translation>
  </message>
  <message>
   <location filename="../../gui/help/manual_window.py" />
   <source>Nothing found. Try fewer words.</source>
   <translation>No se encontró nada. Pruebe con menos palabras.</translation>
  </message>
  <message>
   <location filename="../../gui/help/menu.py" />
   <source>Help on this &amp;workspace</source>
   <translation>Ayuda sobre esta área de &amp;trabajo</translation>
  </message>
  <message>
   <location filename="../../gui/help/menu.py" />
   <source>&amp;Manual</source>
   <translation>&amp;Manual</translation>
  </message>
  <message>
   <location filename="../../gui/help/menu.py" />
   <source>Your &amp;first sort</source>
   <translation>Su &amp;primera clasificación</translation>
  </message>
  <message>
   <location filename="../../gui/help/menu.py" />
   <source>&amp;Troubleshooting</source>
   <translation>&amp;Solución de problemas</translation>
  </message>
  <message>
   <location filename="../../gui/help/menu.py" />
   <source>Save &amp;diagnostics…</source>
   <translation>Guardar el &amp;diagnóstico…</translation>
  </message>
  <message>
   <location filename="../../gui/help/menu.py" />
   <source>&amp;About benchsort</source>
   <translation>&amp;Acerca de benchsort</translation>
  </message>
  <message>
   <location filename="../../gui/help/page_view.py" />
   <source>Manual</source>
   <translation>Manual</translation>
  </message>
  <message>
   <location filename="../../gui/line_alarms.py" />
   <source>STOP THE BELT BY HAND. {fault}</source>
   <translation>DETENGA LA CINTA A MANO. {fault}</translation>
  </message>
  <message>
   <location filename="../../gui/line_keeper.py" />
   <source>Loading the outline model</source>
   <translation>Cargando el modelo de contornos</translation>
  </message>
  <message>
   <location filename="../../gui/line_keeper.py" />
   <source>No device is connected</source>
   <translation>No hay dispositivos conectados</translation>
  </message>
  <message>
   <location filename="../../gui/line_keeper.py" />
   <source>Valves ARMED</source>
   <translation>Válvulas ARMADAS</translation>
  </message>
  <message>
   <location filename="../../gui/line_keeper.py" />
   <source>Valves disarmed</source>
   <translation>Válvulas desarmadas</translation>
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Sort</source>
   <translation>Clasificar</translation>
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Annotate</source>
   <translation>Anotar</translation>
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Train</source>
   <translation>Entrenar</translation>
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Assays</source>
   <translation>Ensayos</translation>
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Sizes</source>
   <translation>Tamaños</translation>
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Report</source>
   <translation>Informe</translation>
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Open the &amp;demo</source>
   <translation>Abrir la &amp;demostración</translation>
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>&amp;Quit</source>
   <translation>&amp;Salir</translation>
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>{name} – benchsort</source>
   <translation>{name} – benchsort</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Colour</source>
   <translation>Color</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Key</source>
   <translation>Tecla</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>The key that tags a rock with this class</source>
   <translation>La tecla que etiqueta una roca con esta clase</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Its rocks become untagged. Undo brings it all back.</source>
   <translation>Sus rocas quedan sin etiqueta. Deshacer lo recupera todo.</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>{count} rock(s)</source>
   <translation>{count} roca(s)</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Name</source>
   <translation>Nombre</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Stream</source>
   <translation>Destino</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Classes</source>
   <translation>Clases</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Done</source>
   <translation>Listo</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Name each type of rock, say whether it is ore or waste, and give it a tagging key. Models that are already trained keep the classes that they were trained with.</source>
   <translation>Nombre cada tipo de roca, indique si es mineral o estéril y asígnele una tecla. Los modelos ya entrenados conservan las clases con las que se entrenaron.</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>&amp;Add a class</source>
   <translation>&amp;Añadir una clase</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Class {number}</source>
   <translation>Clase {number}</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Add a class</source>
   <translation>Añadir una clase</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Change {name}</source>
   <translation>Cambiar {name}</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>Remove {name}</source>
   <translation>Quitar {name}</translation>
  </message>
  <message>
   <location filename="../../gui/project/classes_dialog.py" />
   <source>No class is ore yet. Choose Ore for those that are.</source>
   <translation>Aún ninguna clase es mineral. Elija Mineral para las que lo sean.</translation>
  </message>
  <message>
   <location filename="../../gui/project/form_dialog.py" />
   <source>Cancel</source>
   <translation>Cancelar</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Import photographs</source>
   <translation>Importar fotografías</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>&amp;Folder…</source>
   <translation>&amp;Carpeta…</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>F&amp;iles…</source>
   <translation>&amp;Archivos…</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Sample table</source>
   <translation>Tabla de muestras</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Optional: columns file, sample ID</source>
   <translation>Opcional: columnas file, sample ID</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Group table</source>
   <translation>Tabla de grupos</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Optional: columns file, group</source>
   <translation>Opcional: columnas file, group</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Folder of masks</source>
   <translation>Carpeta de máscaras</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Optional: named like the photographs</source>
   <translation>Opcional: con el nombre de las fotografías</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Pictures with one sample ID become views of one rock.</source>
   <translation>Las imágenes con un mismo ID de muestra pasan a ser vistas de una roca.</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source> px/mm</source>
   <translation> px/mm</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Each &amp;whole picture is rock, with no belt around it</source>
   <translation>&amp;Toda la imagen es roca, sin cinta alrededor</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Each subfolder is a class. Labelme and COCO files bring their outlines along.</source>
   <translation>Cada subcarpeta es una clase. Los archivos Labelme y COCO traen sus contornos.</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Photographs</source>
   <translation>Fotografías</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>&amp;Sample IDs</source>
   <translation>&amp;ID de muestra</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>&amp;Groups</source>
   <translation>&amp;Grupos</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>&amp;Masks</source>
   <translation>&amp;Máscaras</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Pictures in no &amp;class</source>
   <translation>Imágenes &amp;sin clase</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>The &amp;rocks were</source>
   <translation>Estado de las &amp;rocas</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Sc&amp;ale</source>
   <translation>&amp;Escala</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>{count} files or folders</source>
   <translation>{count} archivos o carpetas</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>None chosen yet</source>
   <translation>Aún no se ha elegido nada</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Looking for photographs</source>
   <translation>Buscando fotografías</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Folder of photographs</source>
   <translation>Carpeta de fotografías</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Photographs, Labelme and COCO ({patterns})</source>
   <translation>Fotografías, Labelme y COCO ({patterns})</translation>
  </message>
  <message>
   <location filename="../../gui/project/import_dialog.py" />
   <source>Importing photographs</source>
   <translation>Importando fotografías</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>&amp;New…</source>
   <translation>&amp;Nuevo…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>&amp;Open…</source>
   <translation>&amp;Abrir…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Open &amp;recent</source>
   <translation>Abrir &amp;reciente</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>&amp;Classes…</source>
   <translation>&amp;Clases…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>&amp;Import photographs…</source>
   <translation>Importar &amp;fotografías…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>&amp;Export</source>
   <translation>&amp;Exportar</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Class &amp;folders with masks…</source>
   <translation>Carpetas por clase con &amp;máscaras…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>&amp;Labelme…</source>
   <translation>&amp;Labelme…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>&amp;COCO…</source>
   <translation>&amp;COCO…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>&amp;Tags as CSV…</source>
   <translation>&amp;Etiquetas en CSV…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Tile f&amp;eatures as CSV…</source>
   <translation>Características de &amp;teselas en CSV…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>&amp;Back up now</source>
   <translation>Respaldar a&amp;hora</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Back up &amp;to…</source>
   <translation>Res&amp;paldar en…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Show the project's &amp;folder</source>
   <translation>&amp;Mostrar la carpeta del proyecto</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>New project…</source>
   <translation>Nuevo proyecto…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Open…</source>
   <translation>Abrir…</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>benchsort projects ({pattern})</source>
   <translation>Proyectos de benchsort ({pattern})</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Open a project</source>
   <translation>Abrir un proyecto</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Where to keep backups</source>
   <translation>Dónde guardar los respaldos</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Open or create a project first.</source>
   <translation>Primero abra o cree un proyecto.</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Export to a file</source>
   <translation>Exportar a un archivo</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Export to a new folder</source>
   <translation>Exportar a una carpeta nueva</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>CSV (*.csv)</source>
   <translation>CSV (*.csv)</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Exported, except for these:</source>
   <translation>Se exportó todo, salvo esto:</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Exported.</source>
   <translation>Exportado.</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Backing up</source>
   <translation>Respaldando</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Backed up to {folder}, but the project has lost {count} file(s), such as {name}.</source>
   <translation>Se respaldó en {folder}, pero el proyecto ha perdido {count} archivo(s), como {name}.</translation>
  </message>
  <message>
   <location filename="../../gui/project/menu.py" />
   <source>Backed up and verified {count} files in {folder}.</source>
   <translation>Se respaldaron y verificaron {count} archivos en {folder}.</translation>
  </message>
  <message>
   <location filename="../../gui/project/new_dialog.py" />
   <source>New project</source>
   <translation>Nuevo proyecto</translation>
  </message>
  <message>
   <location filename="../../gui/project/new_dialog.py" />
   <source>Create</source>
   <translation>Crear</translation>
  </message>
  <message>
   <location filename="../../gui/project/new_dialog.py" />
   <source>Such as North pit, March</source>
   <translation>Por ejemplo, Tajo norte, marzo</translation>
  </message>
  <message>
   <location filename="../../gui/project/new_dialog.py" />
   <source>Where to keep the project</source>
   <translation>Dónde guardar el proyecto</translation>
  </message>
  <message>
   <location filename="../../gui/project/new_dialog.py" />
   <source>&amp;Name</source>
   <translation>&amp;Nombre</translation>
  </message>
  <message>
   <location filename="../../gui/project/new_dialog.py" />
   <source>&amp;Place</source>
   <translation>&amp;Ubicación</translation>
  </message>
  <message>
   <location filename="../../gui/project/new_dialog.py" />
   <source>Keep it on this computer's own disk, and its backups on another.</source>
   <translation>Guárdelo en el disco de este equipo, y sus respaldos en otro.</translation>
  </message>
  <message>
   <location filename="../../gui/project/new_dialog.py" />
   <source>Give the project a name, without any of &lt; &gt; : " / \ | ? *</source>
   <translation>Dé al proyecto un nombre que no contenga &lt; &gt; : " / \ | ? *</translation>
  </message>
  <message>
   <location filename="../../gui/project/new_dialog.py" />
   <source>Choose a place for the project.</source>
   <translation>Elija una ubicación para el proyecto.</translation>
  </message>
  <message>
   <location filename="../../gui/project/new_dialog.py" />
   <source>{folder} already exists. Choose another name.</source>
   <translation>{folder} ya existe. Elija otro nombre.</translation>
  </message>
  <message>
   <location filename="../../gui/project/path_field.py" />
   <source>Browse…</source>
   <translation>Examinar…</translation>
  </message>
  <message>
   <location filename="../../gui/report/page_view.py" />
   <source>Report pages</source>
   <translation>Páginas del informe</translation>
  </message>
  <message>
   <location filename="../../gui/report/page_view.py" />
   <source>Writing the report…</source>
   <translation>Redactando el informe…</translation>
  </message>
  <message>
   <location filename="../../gui/report/workspace.py" />
   <source>Save as PDF…</source>
   <translation>Guardar como PDF…</translation>
  </message>
  <message>
   <location filename="../../gui/report/workspace.py" />
   <source>Save as Excel workbook…</source>
   <translation>Guardar como libro de Excel…</translation>
  </message>
  <message>
   <location filename="../../gui/report/workspace.py" />
   <source>Test-work report</source>
   <translation>Informe de pruebas</translation>
  </message>
  <message>
   <location filename="../../gui/report/workspace.py" />
   <source>Assays, prices and cut-off</source>
   <translation>Ensayos, precios y ley de corte</translation>
  </message>
  <message>
   <location filename="../../gui/report/workspace.py" />
   <source>Writing the report</source>
   <translation>Redactando el informe</translation>
  </message>
  <message>
   <location filename="../../gui/report/workspace.py" />
   <source>Saving the report</source>
   <translation>Guardando el informe</translation>
  </message>
  <message>
   <location filename="../../gui/report/workspace.py" />
   <source>PDF files (*.pdf)</source>
   <translation>Archivos PDF (*.pdf)</translation>
  </message>
  <message>
   <location filename="../../gui/report/workspace.py" />
   <source>Excel workbooks (*.xlsx)</source>
   <translation>Libros de Excel (*.xlsx)</translation>
  </message>
  <message>
   <location filename="../../gui/report/workspace.py" />
   <source>Save the report</source>
   <translation>Guardar el informe</translation>
  </message>
  <message>
   <location filename="../../gui/session.py" />
   <source>Loading the model</source>
   <translation>Cargando el modelo</translation>
  </message>
  <message>
   <location filename="../../gui/shell/demo_opener.py" />
   <source>Open the demo</source>
   <translation>Abrir la demostración</translation>
  </message>
  <message>
   <location filename="../../gui/shell/demo_opener.py" />
   <source>Preparing the demo</source>
   <translation>Preparando la demostración</translation>
  </message>
  <message>
   <location filename="../../gui/shell/demo_opener.py" />
   <source>benchsort is making simulated rocks and training a model on them. This happens only once.</source>
   <translation>benchsort está creando rocas simuladas y entrenando un modelo con ellas. Solo ocurre una vez.</translation>
  </message>
  <message>
   <location filename="../../gui/shell/demo_opener.py" />
   <source>The demo is ready. Open it from the Project menu.</source>
   <translation>La demostración está lista. Ábrala desde el menú Proyecto.</translation>
  </message>
  <message>
   <location filename="../../gui/shell/demo_opener.py" />
   <source>No project is open</source>
   <translation>No hay ningún proyecto abierto</translation>
  </message>
  <message>
   <location filename="../../gui/shell/demo_opener.py" />
   <source>A project is one folder that holds your rocks, models, assays and runs.</source>
   <translation>Un proyecto es una carpeta con sus rocas, modelos, ensayos y corridas.</translation>
  </message>
  <message>
   <location filename="../../gui/shell/device_bar.py" />
   <source>Model: {name}</source>
   <translation>Modelo: {name}</translation>
  </message>
  <message>
   <location filename="../../gui/shell/device_bar.py" />
   <source>No model</source>
   <translation>Sin modelo</translation>
  </message>
  <message>
   <location filename="../../gui/shell/language_menu.py" />
   <source>&amp;Language</source>
   <translation>&amp;Idioma (Language)</translation>
  </message>
  <message>
   <location filename="../../gui/shell/language_menu.py" />
   <source>As the system</source>
   <translation>Como el sistema</translation>
  </message>
  <message>
   <location filename="../../gui/shell/language_menu.py" />
   <source>The language changes when benchsort is next started.</source>
   <translation>El idioma cambiará la próxima vez que se inicie benchsort.</translation>
  </message>
  <message>
   <location filename="../../gui/shell/notices.py" />
   <source>Next ({count} more)</source>
   <translation>Siguiente ({count} más)</translation>
  </message>
  <message>
   <location filename="../../gui/shell/notices.py" />
   <source>Dismiss</source>
   <translation>Descartar</translation>
  </message>
  <message>
   <location filename="../../gui/shell/task_row.py" />
   <source>Cancelling…</source>
   <translation>Cancelando…</translation>
  </message>
  <message>
   <location filename="../../gui/shell/top_bar.py" />
   <source>Workspaces</source>
   <translation>Áreas de trabajo</translation>
  </message>
  <message>
   <location filename="../../gui/shell/top_bar.py" />
   <source>Simulated rocks prove nothing about accuracy on real ones.</source>
   <translation>Las rocas simuladas no prueban nada sobre la exactitud con rocas reales.</translation>
  </message>
  <message>
   <location filename="../../gui/shell/top_bar.py" />
   <source>▶ Belt running</source>
   <translation>▶ Cinta en marcha</translation>
  </message>
  <message>
   <location filename="../../gui/shell/top_bar.py" />
   <source>■ STOP   F12</source>
   <translation>■ PARAR   F12</translation>
  </message>
  <message>
   <location filename="../../gui/shell/top_bar.py" />
   <source>Stop the belt and shut the valves. F12 works in dialogs too.</source>
   <translation>Detiene la cinta y cierra las válvulas. F12 funciona también en los diálogos.</translation>
  </message>
  <message>
   <location filename="../../gui/shell/top_bar.py" />
   <source>&amp;Project</source>
   <translation>&amp;Proyecto</translation>
  </message>
  <message>
   <location filename="../../gui/shell/top_bar.py" />
   <source>&amp;Help</source>
   <translation>A&amp;yuda</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>Measure photographs…</source>
   <translation>Medir fotografías…</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>Export the rocks…</source>
   <translation>Exportar las rocas…</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>Delete…</source>
   <translation>Eliminar…</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>No sizes yet</source>
   <translation>Aún no hay tamaños</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>Every run of the belt is sized here as it goes, once the scale has been measured. You can also measure photographs of rocks that lie apart, touch or are piled.</source>
   <translation>Una vez medida la escala, aquí se obtiene la granulometría de cada corrida sobre la marcha. También puede medir fotografías de rocas separadas, en contacto o apiladas.</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>{name}, {time:%Y-%m-%d %H:%M}</source>
   <translation>{name}, {time:%Y-%m-%d %H:%M}</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>Measure photographs</source>
   <translation>Medir fotografías</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>Measuring photographs</source>
   <translation>Midiendo fotografías</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>Export the rocks</source>
   <translation>Exportar las rocas</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>Delete these sizes? The photographs are kept.</source>
   <translation>¿Eliminar estos tamaños? Las fotografías se conservan.</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>Delete</source>
   <translation>Eliminar</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>{count} photograph(s) could not be read and (was|were) left out. {first}</source>
   <translation>No se (pudo|pudieron) leer {count} fotografía(s), y se (omitió|omitieron). {first}</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/distribution_tab.py" />
   <source>Wrote {count} rock(s) to {path}.</source>
   <translation>Se (escribió|escribieron) {count} roca(s) en {path}.</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/findings.py" />
   <source>Size (mm)</source>
   <translation>Tamaño (mm)</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/findings.py" />
   <source>Area (mm²)</source>
   <translation>Área (mm²)</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/findings.py" />
   <source>Length (mm)</source>
   <translation>Largo (mm)</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/findings.py" />
   <source>Width (mm)</source>
   <translation>Ancho (mm)</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/findings.py" />
   <source>Elongation</source>
   <translation>Elongación</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/findings.py" />
   <source>Mass (g)</source>
   <translation>Masa (g)</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/findings.py" />
   <source>Note</source>
   <translation>Nota</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/findings.py" />
   <source>Oversize</source>
   <translation>Sobretamaño</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/findings.py" />
   <source>Slab</source>
   <translation>Laja</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/findings.py" />
   <source>Cut</source>
   <translation>Cortada</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Outline models</source>
   <translation>Modelos de contornos</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Use this one</source>
   <translation>Usar este</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>On the belt, in Annotate and for sizes</source>
   <translation>En la cinta, en Anotar y para los tamaños</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Try on a photograph…</source>
   <translation>Probar en una foto…</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Export…</source>
   <translation>Exportar…</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Press “Try on a photograph” to see how the chosen model parts the rocks.</source>
   <translation>Pulse «Probar en una foto» para ver cómo separa las rocas el modelo elegido.</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>How rocks are outlined</source>
   <translation>Cómo se contornean las rocas</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>{name} (in use)</source>
   <translation>{name} (en uso)</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Try on a photograph</source>
   <translation>Probar en una foto</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>The outline model is ready. Try it in Sizes, then use it.</source>
   <translation>El modelo de contornos está listo. Pruébelo en Tamaños y luego úselo.</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Import an outline model</source>
   <translation>Importar un modelo de contornos</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Export the outline model</source>
   <translation>Exportar el modelo de contornos</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Delete this outline model for good?</source>
   <translation>¿Eliminar definitivamente este modelo de contornos?</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Belt rule</source>
   <translation>Regla de la cinta</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Tells rock from belt by colour, and parts rocks that touch by their shape. It needs no training and is the fastest, but it cannot take a pile apart.</source>
   <translation>Distingue la roca de la cinta por el color, y separa por su forma las rocas que se tocan. No necesita entrenamiento y es lo más rápido, pero no puede separar una pila.</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Trained on {rocks} rocks in {count} picture(s).</source>
   <translation>Entrenado con {rocks} rocas de {count} (imagen|imágenes).</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>The rocks were simulated, so this says nothing about real ones.</source>
   <translation>Las rocas eran simuladas, así que esto no dice nada de las reales.</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Models (*{suffix})</source>
   <translation>Modelos (*{suffix})</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/models_tab.py" />
   <source>Wrote {path}.</source>
   <translation>Se escribió {path}.</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/preview.py" />
   <source>Outlining the photograph</source>
   <translation>Contorneando la fotografía</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/preview.py" />
   <source>Pictures ({patterns})</source>
   <translation>Imágenes ({patterns})</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>Whole rocks</source>
   <translation>Rocas enteras</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>Oversize / slabs</source>
   <translation>Sobretamaño / lajas</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>Too fine to resolve</source>
   <translation>Finos sin resolver</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>Passing curve</source>
   <translation>Curva granulométrica</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>Trend</source>
   <translation>Tendencia</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>Sieve classes</source>
   <translation>Clases de tamiz</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>No whole rock was found. Piled rocks need a model from the Outline models tab.</source>
   <translation>No se encontró ninguna roca entera. Las rocas apiladas necesitan un modelo de la pestaña Modelos de contornos.</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>A trend needs {count} rocks or more.</source>
   <translation>Una tendencia necesita {count} rocas o más.</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>Too few rocks</source>
   <translation>Muy pocas rocas</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>No rock was found.</source>
   <translation>No se encontró ninguna roca.</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>The last {count} rocks are listed. The export holds all.</source>
   <translation>Se listan las últimas {count} rocas. La exportación las incluye todas.</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>Photograph</source>
   <translation>Fotografía</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>Outlined afresh, by the outline model that is in use now.</source>
   <translation>Contorneada de nuevo, con el modelo de contornos que está en uso.</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>95 %: {low:.1f} to {high:.1f}</source>
   <translation>95 %: {low:.1f} a {high:.1f}</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>{size:.1f} mm</source>
   <translation>{size:.1f} mm</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>{count} more cut by the edge</source>
   <translation>{count} más en el borde</translation>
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
   <translation>sin medir</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>{share:.0f} %</source>
   <translation>{share:.0f} %</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>of the picture</source>
   <translation>de la imagen</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>Rosin-Rammler: size {size_mm:.1f} mm, uniformity {uniformity:.2f}, R² {r_squared:.3f}.</source>
   <translation>Rosin-Rammler: tamaño {size_mm:.1f} mm, uniformidad {uniformity:.2f}, R² {r_squared:.3f}.</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/sample_view.py" />
   <source>The whole rocks weigh about {mass:,.2f} kg.</source>
   <translation>Las rocas enteras pesan unos {mass:,.2f} kg.</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/scale_dialog.py" />
   <source>Measure</source>
   <translation>Medir</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/scale_dialog.py" />
   <source>px/mm</source>
   <translation>px/mm</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/scale_dialog.py" />
   <source>How many pixels make one millimetre in these photographs?</source>
   <translation>¿Cuántos píxeles tiene un milímetro en estas fotografías?</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Sieves (mm)</source>
   <translation>Tamices (mm)</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Apertures, with spaces between them</source>
   <translation>Aberturas, separadas por espacios</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Area seen</source>
   <translation>Área vista</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Estimated mass</source>
   <translation>Masa estimada</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>To compare with sieving, choose area for a pile and mass for a single layer.</source>
   <translation>Para comparar con el tamizado, elija área para una pila y masa para una sola capa.</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Shares of</source>
   <translation>Porcentajes de</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Estimating mass</source>
   <translation>Estimación de la masa</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Density</source>
   <translation>Densidad</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Thickness / width</source>
   <translation>Espesor / ancho</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Oversize alarm</source>
   <translation>Alarma de sobretamaño</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Size over</source>
   <translation>Tamaño mayor que</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Oversize stops the belt</source>
   <translation>Parar la cinta si lo hay</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Slab alarm</source>
   <translation>Alarma de lajas</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Length over</source>
   <translation>Largo mayor que</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>Length / width over</source>
   <translation>Largo / ancho sobre</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/settings_panel.py" />
   <source>A slab stops the belt</source>
   <translation>Parar la cinta si las hay</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Light network</source>
   <translation>Red ligera</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Published Res2Net U-Net</source>
   <translation>Res2Net U-Net publicada</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Plain U-Net</source>
   <translation>U-Net simple</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Train a model for piled rocks</source>
   <translation>Entrenar un modelo para rocas apiladas</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Add frames from a video…</source>
   <translation>Añadir fotogramas de un video…</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>This project</source>
   <translation>Este proyecto</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>A folder of outlined pictures…</source>
   <translation>Una carpeta de imágenes contorneadas…</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>such as belt, ruler</source>
   <translation>p. ej., cinta, regla</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Usual</source>
   <translation>Lo habitual</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Start from pretrained weights</source>
   <translation>Partir de pesos preentrenados</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>They are downloaded once, from huggingface.co.</source>
   <translation>Se descargan una sola vez, de huggingface.co.</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Done (%)</source>
   <translation>Avance (%)</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Loss</source>
   <translation>Pérdida</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>An outline model is being trained. Close, and lose it?</source>
   <translation>Se está entrenando un modelo de contornos. ¿Cerrar y perderlo?</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Learn from</source>
   <translation>Aprender de</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Labels to ignore</source>
   <translation>Etiquetas que ignorar</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Network</source>
   <translation>Red</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Steps</source>
   <translation>Pasos</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Focal loss weight</source>
   <translation>Peso de la pérdida focal</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>This project has {count} picture(s) with corrected outlines. In Annotate, outline every rock in a few pictures of your feed: some hundreds of rocks make a start.</source>
   <translation>Este proyecto tiene {count} (imagen|imágenes) con contornos corregidos. En Anotar, contornee todas las rocas de unas pocas imágenes de su alimentación: unos cientos de rocas bastan para empezar.</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>A folder of Labelme, COCO or mask files</source>
   <translation>Una carpeta de archivos Labelme, COCO o de máscara</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Add frames from a video</source>
   <translation>Añadir fotogramas de un video</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Videos ({patterns})</source>
   <translation>Videos ({patterns})</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>How many frames, evenly spread over the video?</source>
   <translation>¿Cuántos fotogramas, repartidos por igual en el video?</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Adding frames</source>
   <translation>Añadiendo fotogramas</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Added {count} frame(s). Correct their outlines in Annotate.</source>
   <translation>Se (añadió|añadieron) {count} fotograma(s). Corrija sus contornos en Anotar.</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Training outlines</source>
   <translation>Entrenando contornos</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/training_panel.py" />
   <source>Cancel training</source>
   <translation>Cancelar el entrenamiento</translation>
  </message>
  <message>
   <location filename="../../gui/sizes/workspace.py" />
   <source>Size distribution</source>
   <translation>Granulometría</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>▶ Start   F5</source>
   <translation>▶ Iniciar   F5</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>■ Stop</source>
   <translation>■ Parar</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Record</source>
   <translation>Grabar</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Keep the run's frames, to replay them through another model</source>
   <translation>Guarda los fotogramas de la corrida, para reproducirlos con otro modelo</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Finish run</source>
   <translation>Cerrar corrida</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Close this run, so that the next Start counts from nought</source>
   <translation>Cierra esta corrida, para que el próximo inicio cuente desde cero</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Leave the replay</source>
   <translation>Salir de la reproducción</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>safe to {speed:.2f} m/s</source>
   <translation>máx. {speed:.2f} m/s</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>belt speed</source>
   <translation>velocidad de la cinta</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>▲ Valves ARMED: disarm</source>
   <translation>▲ ARMADAS: desarmar</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Arm the valves</source>
   <translation>Armar las válvulas</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>The bench is not set up yet. Follow the set-up guide.</source>
   <translation>El banco aún no está configurado. Siga la guía de puesta a punto.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>The ejector's timing is not confirmed. Take a test shot in the guide.</source>
   <translation>La sincronización del eyector no está confirmada. Haga un disparo de prueba en la guía.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>CONNECTING</source>
   <translation>CONECTANDO</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Getting the bench ready.</source>
   <translation>Preparando el banco.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>FAULT</source>
   <translation>FALLA</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>NOT CONNECTED</source>
   <translation>SIN CONEXIÓN</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Choose a source, or press Reconnect.</source>
   <translation>Elija una fuente o pulse Reconectar.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Loading the model.</source>
   <translation>Cargando el modelo.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>NO MODEL</source>
   <translation>SIN MODELO</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Tag rocks in Annotate, then train a model in Train.</source>
   <translation>Etiquete rocas en Anotar y luego entrene un modelo en Entrenar.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Press Start to replay the run through {name}.</source>
   <translation>Pulse Iniciar para reproducir la corrida con {name}.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>The belt is run by hand: benchsort cannot stop it, only raise an alarm.</source>
   <translation>La cinta se opera a mano: benchsort no puede detenerla, solo dar la alarma.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Arm the valves to eject, then press Start.</source>
   <translation>Arme las válvulas para eyectar y pulse Iniciar.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Press Start.</source>
   <translation>Pulse Iniciar.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>READY</source>
   <translation>LISTO</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>STOPPED</source>
   <translation>DETENIDO</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>REPLAYING</source>
   <translation>REPRODUCIENDO</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>The valves stay disarmed.</source>
   <translation>Las válvulas siguen desarmadas.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>RUNNING</source>
   <translation>EN MARCHA</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>For capture or set-up; nothing is sorted.</source>
   <translation>Para captura o puesta a punto; no se clasifica nada.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Run by hand at {speed:.2f} m/s: Stop cannot stop the belt.</source>
   <translation>Operada a mano a {speed:.2f} m/s: Parar no detiene la cinta.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Judging pictures; nothing is ejected.</source>
   <translation>Evaluando imágenes; no se eyecta nada.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Belt at {speed:.2f} m/s, ejecting.</source>
   <translation>Cinta a {speed:.2f} m/s, eyectando.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>Belt at {speed:.2f} m/s, not ejecting.</source>
   <translation>Cinta a {speed:.2f} m/s, sin eyectar.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>SORTING ● REC</source>
   <translation>CLASIFICANDO ● REC</translation>
  </message>
  <message>
   <location filename="../../gui/sort/controls.py" />
   <source>SORTING</source>
   <translation>CLASIFICANDO</translation>
  </message>
  <message>
   <location filename="../../gui/sort/counts.py" />
   <source>Rocks whose bin is unknown</source>
   <translation>Rocas de tolva dudosa</translation>
  </message>
  <message>
   <location filename="../../gui/sort/counts.py" />
   <source>Rocks caught between camera and ejector by a stop. Pick them off by hand.</source>
   <translation>Rocas que una parada dejó entre la cámara y el eyector. Retírelas a mano.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/counts.py" />
   <source>Reasons</source>
   <translation>Motivos</translation>
  </message>
  <message>
   <location filename="../../gui/sort/counts.py" />
   <source>Run {number}</source>
   <translation>Corrida {number}</translation>
  </message>
  <message>
   <location filename="../../gui/sort/counts.py" />
   <source>Rock {number}: {name}, {stream}</source>
   <translation>Roca {number}: {name}, {stream}</translation>
  </message>
  <message>
   <location filename="../../gui/sort/counts.py" />
   <source>Rocks counted: {count:,}</source>
   <translation>Rocas contadas: {count:,}</translation>
  </message>
  <message>
   <location filename="../../gui/sort/counts.py" />
   <source>Ejected</source>
   <translation>Eyectadas</translation>
  </message>
  <message>
   <location filename="../../gui/sort/counts.py" />
   <source>Bin unknown: {count}</source>
   <translation>Dudosas: {count}</translation>
  </message>
  <message>
   <location filename="../../gui/sort/counts.py" />
   <source>Bin unknown</source>
   <translation>Dudosa</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/devices_step.py" />
   <source>Plug in the camera, and the controller and drive if the bench has them. Choose Basler camera as the source above, and name the ports under Settings.

On the virtual bench you can rehearse every step: it lays out what each one needs.</source>
   <translation>Conecte la cámara, y el controlador y el variador si el banco los tiene. Elija arriba Cámara Basler como fuente e indique los puertos en Ajustes.

En el banco virtual puede practicar cada paso: él mismo coloca lo que cada uno necesita.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/devices_step.py" />
   <source>Devices</source>
   <translation>Dispositivos</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/devices_step.py" />
   <source>Open the &amp;settings</source>
   <translation>Abrir los a&amp;justes</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/devices_step.py" />
   <source>&amp;Reconnect</source>
   <translation>&amp;Reconectar</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/devices_step.py" />
   <source>{camera} and {drive} are connected.</source>
   <translation>{camera} y {drive} están conectados.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/devices_step.py" />
   <source>The camera is connected. The belt is run by hand, so benchsort cannot stop it: at a fault it can only raise an alarm.</source>
   <translation>La cámara está conectada. La cinta se opera a mano, así que benchsort no puede detenerla: ante una falla solo puede dar la alarma.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>Measure from the middle of the picture to the ejector. Arm the valves, take a test shot and feed one rock. If the shot comes early, lengthen the distance; if late, shorten it.</source>
   <translation>Mida desde el centro de la imagen hasta el eyector. Arme las válvulas, haga un disparo de prueba y alimente una roca. Si el disparo se adelanta, aumente la distancia; si se atrasa, redúzcala.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>Ejector timing</source>
   <translation>Sincronizar el eyector</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>P&amp;uff every valve once</source>
   <translation>Disparar cada &amp;válvula una vez</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>▶ &amp;Run the belt and eject the next rock</source>
   <translation>▶ A&amp;rrancar y eyectar la próxima roca</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>The &amp;shot hit the rock</source>
   <translation>El &amp;disparo acertó</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>This bench has no controller, and so no ejector.</source>
   <translation>Este banco no tiene controlador, y por tanto tampoco eyector.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>The timing has been confirmed with a test shot.</source>
   <translation>La sincronización se confirmó con un disparo de prueba.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>The timing has not been confirmed.</source>
   <translation>La sincronización no se ha confirmado.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>Test shots fire the valves, and can throw rocks. Is everyone clear of the ejector, with its guard shut?</source>
   <translation>Los disparos de prueba accionan las válvulas y pueden lanzar rocas. ¿Están todos lejos del eyector, con su protección cerrada?</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>Feed one rock, and watch the ejector.</source>
   <translation>Alimente una roca y observe el eyector.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>The valve has fired. Did the shot hit the rock?</source>
   <translation>La válvula se ha disparado. ¿Acertó el disparo a la roca?</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/ejector_step.py" />
   <source>The valve did not fire. Feed one rock alone, or run slower, and retry.</source>
   <translation>La válvula no se disparó. Alimente una sola roca, o vaya más lento, y reintente.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>Lay one of your palest rocks under the camera. Turn the focus ring through its range, then back to where the sharpness is at its best. Set the exposure so that the rock is bright, with nothing burnt out.</source>
   <translation>Ponga una de sus rocas más claras bajo la cámara. Gire el anillo de enfoque en todo su recorrido y vuelva al punto de mayor nitidez. Ajuste la exposición para que la roca se vea clara, sin zonas quemadas.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>Focus and exposure</source>
   <translation>Enfoque y exposición</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>&amp;Forget the best sharpness</source>
   <translation>&amp;Olvidar la mejor nitidez</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>The picture is &amp;good</source>
   <translation>La imagen está &amp;bien</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>{share:.0%}</source>
   <translation>{share:.0%}</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>Sharpness</source>
   <translation>Nitidez</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>Brightness</source>
   <translation>Brillo</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>Burnt out</source>
   <translation>Quemado</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>No rock is seen. Lay one under the camera, or add light.</source>
   <translation>No se ve ninguna roca. Ponga una bajo la cámara o añada luz.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>The rock is overexposed. Shorten the exposure or lower the gain.</source>
   <translation>La roca está sobreexpuesta. Acorte la exposición o baje la ganancia.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>The rock is dark. Add light, open the iris or lengthen the exposure.</source>
   <translation>La roca está oscura. Añada luz, abra el diafragma o alargue la exposición.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>The picture has been sharper. Turn the focus ring back.</source>
   <translation>La imagen ha estado más nítida. Gire el anillo de enfoque hacia atrás.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>The rock is well exposed, and as sharp as it has been.</source>
   <translation>La roca está bien expuesta, y con la mejor nitidez lograda.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/focus_step.py" />
   <source>At {speed:.2f} m/s, rocks are blurred over {blur:.1f} pixels. Shorten the exposure to {exposure:.0f} µs and add light, or run slower.</source>
   <translation>A {speed:.2f} m/s, las rocas salen movidas {blur:.1f} píxeles. Acorte la exposición a {exposure:.0f} µs y añada luz, o vaya más lento.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/motion_step.py" />
   <source>Keep clear of the belt, run it, and feed a few rocks. Their travel between frames gives the direction and the true speed, by which the drive and the encoder are corrected. Start a hand-run belt with its own switch.</source>
   <translation>Apártese de la cinta, arránquela y alimente unas rocas. Su avance entre fotogramas da el sentido y la velocidad real, con la que se corrigen el variador y el encóder. Arranque una cinta manual con su propio interruptor.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/motion_step.py" />
   <source>Direction and speed</source>
   <translation>Sentido y velocidad</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/motion_step.py" />
   <source>m/s</source>
   <translation>m/s</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/motion_step.py" />
   <source>Trial speed</source>
   <translation>Velocidad de prueba</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/motion_step.py" />
   <source>▶ &amp;Run the belt</source>
   <translation>▶ A&amp;rrancar la cinta</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/motion_step.py" />
   <source>&amp;Use this measurement</source>
   <translation>&amp;Usar esta medición</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/motion_step.py" />
   <source>Direction: {direction}. Speed in the pictures: {speed:.3f} m/s.</source>
   <translation>Sentido: {direction}. Velocidad en las imágenes: {speed:.3f} m/s.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/motion_step.py" />
   <source>Measure the scale first.</source>
   <translation>Mida primero la escala.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/motion_step.py" />
   <source>Waiting for rocks that travel at a steady speed…</source>
   <translation>Esperando rocas que avancen a velocidad constante…</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/motion_step.py" />
   <source>The direction and the speed are saved.</source>
   <translation>Se guardaron el sentido y la velocidad.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/page.py" />
   <source>The steps of the set-up</source>
   <translation>Los pasos de la puesta a punto</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/page.py" />
   <source>&amp;Back</source>
   <translation>A&amp;trás</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/page.py" />
   <source>The set-up needs a camera. Choose one, or the virtual bench, above.</source>
   <translation>La puesta a punto necesita una cámara. Elija arriba una, o el banco virtual.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/page.py" />
   <source>The belt is in use. Stop it to set up the bench.</source>
   <translation>La cinta está en uso. Deténgala para poner a punto el banco.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/page.py" />
   <source>A run is open. Press Finish run on the Live page first.</source>
   <translation>Hay una corrida abierta. Pulse antes Cerrar corrida en la página En vivo.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/page.py" />
   <source>Fi&amp;nish</source>
   <translation>&amp;Finalizar</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/page.py" />
   <source>&amp;Next</source>
   <translation>&amp;Siguiente</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>Measuring…</source>
   <translation>Midiendo…</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>Cover the whole picture with a clean, matt white or grey sheet. benchsort measures the shading and colour cast of the lamps and lens, and evens them out in every frame.

Do this before you capture rocks: it changes the colours that models see.</source>
   <translation>Cubra toda la imagen con una hoja blanca o gris, limpia y mate. benchsort mide el sombreado y la dominante de color de las lámparas y el lente, y los corrige en cada fotograma.

Hágalo antes de capturar rocas: cambia los colores que ven los modelos.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>White reference</source>
   <translation>Referencia de blanco</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>&amp;Measure the sheet</source>
   <translation>&amp;Medir la hoja</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>&amp;Forget the white reference</source>
   <translation>&amp;Olvidar la referencia de blanco</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>The light is evened out. Its dimmest part gets {gain:.0%} more.</source>
   <translation>La luz está igualada. Su parte más tenue recibe un {gain:.0%} más.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>Take everything off the belt. benchsort learns how it looks under this light, so that rails, stains and bright spots are not taken for rocks.</source>
   <translation>Retire todo de la cinta. benchsort aprende cómo se ve con esta luz, para no tomar guías, manchas y reflejos por rocas.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>Empty belt</source>
   <translation>Cinta vacía</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>&amp;Learn the belt</source>
   <translation>Aprender la &amp;cinta</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>The empty belt has been learned.</source>
   <translation>Se ha aprendido la cinta vacía.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>Something lies on the belt. Take it off, and try again.</source>
   <translation>Hay algo sobre la cinta. Retírelo y vuelva a intentarlo.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>Lay a plain rectangular card that stands out from the belt alone in the middle of the picture, and give its length. A bank card is 85.6 mm long.</source>
   <translation>Ponga sola, en el centro de la imagen, una tarjeta rectangular lisa que contraste con la cinta, e indique su largo. Una tarjeta bancaria mide 85,6 mm.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>Scale</source>
   <translation>Escala</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>&amp;Measure the card</source>
   <translation>&amp;Medir la tarjeta</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>mm</source>
   <translation>mm</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>Length of the card</source>
   <translation>Largo de la tarjeta</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/reference_steps.py" />
   <source>The scale is {scale:.3f} pixels a millimetre.</source>
   <translation>La escala es de {scale:.3f} píxeles por milímetro.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/speed_step.py" />
   <source>Every rock must be seen whole at least once, and be judged before it reaches the ejector. Give the longest rock that you will feed. Start refuses a higher speed than the one below.</source>
   <translation>Cada roca debe verse entera al menos una vez y evaluarse antes de llegar al eyector. Indique la roca más larga que va a alimentar. Iniciar rechaza una velocidad mayor que la de abajo.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/speed_step.py" />
   <source>Highest safe speed</source>
   <translation>Velocidad máxima segura</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/speed_step.py" />
   <source>The picture shows {length:.0f} mm of belt, {fps:.1f} times a second.</source>
   <translation>La imagen muestra {length:.0f} mm de cinta, {fps:.1f} veces por segundo.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/speed_step.py" />
   <source>{speed:.2f} m/s</source>
   <translation>{speed:.2f} m/s</translation>
  </message>
  <message>
   <location filename="../../gui/sort/guide/step.py" />
   <source>&amp;Apply</source>
   <translation>&amp;Aplicar</translation>
  </message>
  <message>
   <location filename="../../gui/sort/latest_rocks.py" />
   <source>Not judged</source>
   <translation>Sin evaluar</translation>
  </message>
  <message>
   <location filename="../../gui/sort/latest_rocks.py" />
   <source>The last decision shows here.</source>
   <translation>Aquí se muestra la última decisión.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/latest_rocks.py" />
   <source>Rock {number}</source>
   <translation>Roca {number}</translation>
  </message>
  <message>
   <location filename="../../gui/sort/latest_rocks.py" />
   <source>{size:.0f} mm</source>
   <translation>{size:.0f} mm</translation>
  </message>
  <message>
   <location filename="../../gui/sort/latest_rocks.py" />
   <source>The latest rocks</source>
   <translation>Las últimas rocas</translation>
  </message>
  <message>
   <location filename="../../gui/sort/latest_rocks.py" />
   <source>The latest rocks appear here once you press Start.</source>
   <translation>Las últimas rocas aparecerán aquí al pulsar Iniciar.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/live_picture.py" />
   <source>Zoom out (−)</source>
   <translation>Alejar (−)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/live_picture.py" />
   <source>Zoom in (+)</source>
   <translation>Acercar (+)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/live_picture.py" />
   <source>Fit</source>
   <translation>Ajustar</translation>
  </message>
  <message>
   <location filename="../../gui/sort/live_picture.py" />
   <source>Show the whole picture (0)</source>
   <translation>Mostrar toda la imagen (0)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/live_picture.py" />
   <source>Press Start to see the pictures.</source>
   <translation>Pulse Iniciar para ver las imágenes.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/live_picture.py" />
   <source>There is no picture. Choose a source above, or press Reconnect.</source>
   <translation>No hay imagen. Elija arriba una fuente o pulse Reconectar.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>Runs</source>
   <translation>Corridas</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>There is no run yet. Press Start on the Live page to begin one.</source>
   <translation>Aún no hay corridas. Pulse Iniciar en la página En vivo para empezar una.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>The model to replay through</source>
   <translation>El modelo con el que reproducir</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>&amp;Replay through</source>
   <translation>&amp;Reproducir con</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>&amp;Delete…</source>
   <translation>&amp;Eliminar…</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>Stop the belt to replay a run.</source>
   <translation>Detenga la cinta para reproducir una corrida.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>A replay never fires a valve.</source>
   <translation>Una reproducción nunca dispara una válvula.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>To replay a run later, tick Record before you press Start.</source>
   <translation>Para reproducir una corrida más tarde, marque Grabar antes de pulsar Iniciar.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>Delete run {number}, with its rocks' pictures, its bins and its recording? This cannot be undone.</source>
   <translation>¿Eliminar la corrida {number}, con las imágenes de sus rocas, sus tolvas y su grabación? No se puede deshacer.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>Delete the run</source>
   <translation>Eliminar la corrida</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/page.py" />
   <source>Deleting the run</source>
   <translation>Eliminando la corrida</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/rocks_card.py" />
   <source>Only “bin &amp;unknown”</source>
   <translation>Solo con &amp;tolva dudosa</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/rocks_card.py" />
   <source>The run's rocks</source>
   <translation>Las rocas de la corrida</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/rocks_card.py" />
   <source>No rock to list.</source>
   <translation>No hay rocas que listar.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/rocks_card.py" />
   <source>Reading the run</source>
   <translation>Leyendo la corrida</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/rocks_card.py" />
   <source>Choose a rock to see its picture.</source>
   <translation>Elija una roca para ver su imagen.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/rocks_card.py" />
   <source>Run {number}: {ore:,} judged ore, {waste:,} judged waste, {unknown:,} with bin unknown.</source>
   <translation>Corrida {number}: {ore:,} como mineral, {waste:,} como estéril, {unknown:,} con tolva dudosa.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Started</source>
   <translation>Inicio</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Source</source>
   <translation>Fuente</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Model</source>
   <translation>Modelo</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Dropped frames</source>
   <translation>Fotogr. perdidos</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Latency p99, ms</source>
   <translation>Latencia p99, ms</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Recorded</source>
   <translation>Grabada</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>State</source>
   <translation>Estado</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>{time:%Y-%m-%d %H:%M}</source>
   <translation>{time:%Y-%m-%d %H:%M}</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Yes</source>
   <translation>Sí</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>No</source>
   <translation>No</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Time, s</source>
   <translation>Tiempo, s</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Class</source>
   <translation>Clase</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Share</source>
   <translation>Proporción</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Verdict</source>
   <translation>Veredicto</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Length, mm</source>
   <translation>Largo, mm</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Bin</source>
   <translation>Tolva</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Reason</source>
   <translation>Motivo</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Unknown ({label}?)</source>
   <translation>Desconocida (¿{label}?)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Replay of run {number}</source>
   <translation>Reproducción de la corrida {number}</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Basler camera</source>
   <translation>Cámara Basler</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>In progress</source>
   <translation>En curso</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Had a fault</source>
   <translation>Tuvo una falla</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Finished</source>
   <translation>Terminada</translation>
  </message>
  <message>
   <location filename="../../gui/sort/runs/tables.py" />
   <source>Cut short</source>
   <translation>Interrumpida</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/form.py" />
   <source>The setting {name} cannot be {value}.</source>
   <translation>El ajuste {name} no puede ser {value}.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Shorter gives less motion blur, and needs more light.</source>
   <translation>Más corta da menos desenfoque de movimiento y necesita más luz.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Exposure</source>
   <translation>Exposición</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>µs</source>
   <translation>µs</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>More gain, more noise.</source>
   <translation>A más ganancia, más ruido.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Sensor gain</source>
   <translation>Ganancia</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>dB</source>
   <translation>dB</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Along the belt, from the middle of the picture to the nozzles or the flap.</source>
   <translation>A lo largo de la cinta, del centro de la imagen a las boquillas o la compuerta.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Camera to ejector</source>
   <translation>De cámara a eyector</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>From switching a valve until the air or the flap acts.</source>
   <translation>Desde que se conmuta una válvula hasta que actúa el aire o la compuerta.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Valve delay</source>
   <translation>Retardo de válvula</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>ms</source>
   <translation>ms</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>The longest rock that is fed.</source>
   <translation>La roca más larga que se alimenta.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Top size</source>
   <translation>Tamaño máximo</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>pylon's emulator</source>
   <translation>Emulador de pylon</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Connection</source>
   <translation>Conexión</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Leave it empty to take the only camera that is attached.</source>
   <translation>Déjelo vacío para usar la única cámara conectada.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Serial number</source>
   <translation>Número de serie</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Frame rate</source>
   <translation>Cadencia</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>frames/s</source>
   <translation>fotogr./s</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Bayer sends a third of the data, and so allows a higher frame rate.</source>
   <translation>Bayer envía un tercio de los datos, y permite así más fotogramas por segundo.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Pixel format</source>
   <translation>Formato de píxel</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>The ratios of red, green and blue. Unticked keeps the camera's own.</source>
   <translation>Las proporciones de rojo, verde y azul. Sin marcar, se usan las de la cámara.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Red</source>
   <translation>Rojo</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Green</source>
   <translation>Verde</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Blue</source>
   <translation>Azul</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>White balance</source>
   <translation>Balance de blancos</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Left, top, width and height on the sensor, in pixels. Unticked is all of it.</source>
   <translation>Izquierda, arriba, ancho y alto en el sensor, en píxeles. Sin marcar, todo el sensor.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Left</source>
   <translation>Izquierda</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Top</source>
   <translation>Arriba</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Width</source>
   <translation>Ancho</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Height</source>
   <translation>Alto</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Region</source>
   <translation>Región</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>A rolling shutter's delay from one row to the next; 0 for a global shutter.</source>
   <translation>El retardo de un obturador rodante entre una fila y la siguiente; 0 si es global.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Row time</source>
   <translation>Tiempo de fila</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Leave it empty if the bench has no controller, and so no ejector.</source>
   <translation>Déjelo vacío si el banco no tiene controlador, y por tanto tampoco eyector.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Port</source>
   <translation>Puerto</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Encoder</source>
   <translation>Encóder</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>counts/mm</source>
   <translation>pulsos/mm</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>none</source>
   <translation>ninguno</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>0 if there is no encoder: ejection is then timed.</source>
   <translation>0 si no hay encóder: la eyección va entonces por tiempo.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Watches its exposure line</source>
   <translation>Vigila su señal de exposición</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Triggers it</source>
   <translation>La dispara</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Not wired</source>
   <translation>Sin cablear</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Link to the camera</source>
   <translation>Enlace con la cámara</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Hand</source>
   <translation>Manual</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>The controller</source>
   <translation>El controlador</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Modbus drive</source>
   <translation>Variador Modbus</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Belt is run by</source>
   <translation>Mando de la cinta</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>The belt's speed at the full output of the controller's speed pin.</source>
   <translation>La velocidad de la cinta con el pin de velocidad del controlador al máximo.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Full speed</source>
   <translation>Velocidad plena</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>A built-in register map, or the path of your own.</source>
   <translation>Un mapa de registros incluido, o la ruta de uno propio.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Profile</source>
   <translation>Perfil</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Address</source>
   <translation>Dirección</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Baud rate</source>
   <translation>Baudios</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Framing</source>
   <translation>Trama</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Data bits</source>
   <translation>Bits de datos</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>No parity</source>
   <translation>Sin paridad</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Even</source>
   <translation>Par</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Odd</source>
   <translation>Impar</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Parity</source>
   <translation>Paridad</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Stop bits</source>
   <translation>Bits de parada</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Frequency at full speed</source>
   <translation>Frecuencia a vel. plena</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Hz</source>
   <translation>Hz</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>It stops without a link: I have checked</source>
   <translation>Comprobé que para sin enlace</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Needed for a drive that cannot be asked. Tick it only if the drive is set to stop the motor when its cable is pulled.</source>
   <translation>Necesario para un variador al que no se puede consultar. Márquelo solo si está configurado para detener el motor al desconectar su cable.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>1 is a flap. Nozzles share the picture's width evenly.</source>
   <translation>1 es una compuerta. Las boquillas se reparten por igual el ancho de la imagen.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Valves</source>
   <translation>Válvulas</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>How far a rock may be from where it is reckoned to be.</source>
   <translation>Cuánto puede apartarse una roca de su posición calculada.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Margin</source>
   <translation>Margen</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Eject</source>
   <translation>Eyectar</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>The set-up guide measures it.</source>
   <translation>La guía de puesta a punto la mide.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Rocks travel</source>
   <translation>Las rocas van</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Anything shorter is not counted.</source>
   <translation>Lo que sea más corto no se cuenta.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Dust size</source>
   <translation>Tamaño del polvo</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Real if there are any</source>
   <translation>Reales, si las hay</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Generated</source>
   <translation>Generadas</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Photographs from</source>
   <translation>Fotografías de</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>A project with photographs</source>
   <translation>Un proyecto con fotografías</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>this project</source>
   <translation>este proyecto</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Feed rate</source>
   <translation>Tasa de alimentación</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>rocks/s</source>
   <translation>rocas/s</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>From 0 to 1: the share of rocks that are laid against the one before.</source>
   <translation>De 0 a 1: la proporción de rocas que quedan pegadas a la anterior.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Touching rocks</source>
   <translation>Rocas en contacto</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Wetness</source>
   <translation>Humedad</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>From 0, dry, to 1, dripping.</source>
   <translation>De 0, seca, a 1, chorreando.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>A longer exposure blurs moving rocks.</source>
   <translation>Con más exposición, las rocas salen movidas.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Exposure (blur)</source>
   <translation>Exposición (barrido)</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Sensor noise</source>
   <translation>Ruido del sensor</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>levels</source>
   <translation>niveles</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>From 0 to 0.7: the share of the light that is lost in the corners.</source>
   <translation>De 0 a 0,7: la proporción de luz que se pierde en las esquinas.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Vignetting</source>
   <translation>Viñeteo</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Each frame is delivered late by a random time of up to this.</source>
   <translation>Cada fotograma llega con un retraso aleatorio de hasta este valor.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Delivery jitter</source>
   <translation>Retraso aleatorio</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>The same seed feeds the same rocks.</source>
   <translation>La misma semilla alimenta las mismas rocas.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/forms.py" />
   <source>Seed</source>
   <translation>Semilla</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>&amp;Find cameras and ports</source>
   <translation>&amp;Buscar cámaras y puertos</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>&amp;Revert</source>
   <translation>&amp;Revertir</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>Camera</source>
   <translation>Cámara</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>Picture and rocks</source>
   <translation>Imagen y rocas</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>Controller and belt</source>
   <translation>Controlador y cinta</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>Ejector</source>
   <translation>Eyector</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>Simulator</source>
   <translation>Simulador</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>Stop the belt to apply settings.</source>
   <translation>Detenga la cinta para aplicar los ajustes.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>Apply saves the changes, ends the run and reconnects.</source>
   <translation>Aplicar guarda los cambios, cierra la corrida y reconecta.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>Each source keeps its own settings in the project.</source>
   <translation>Cada fuente guarda sus propios ajustes en el proyecto.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>Looking for cameras and ports</source>
   <translation>Buscando cámaras y puertos</translation>
  </message>
  <message>
   <location filename="../../gui/sort/settings/page.py" />
   <source>Cameras found: {cameras}. Ports found: {ports}. Choose them from the lists.</source>
   <translation>Cámaras encontradas: {cameras}. Puertos encontrados: {ports}. Elíjalos en las listas.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/source_chooser.py" />
   <source>Where the pictures come from</source>
   <translation>De dónde vienen las imágenes</translation>
  </message>
  <message>
   <location filename="../../gui/sort/source_chooser.py" />
   <source>A folder of photographs</source>
   <translation>Una carpeta de fotografías</translation>
  </message>
  <message>
   <location filename="../../gui/sort/source_chooser.py" />
   <source>A video of the belt</source>
   <translation>Un video de la cinta</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>dropped</source>
   <translation>perdidos</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>failed</source>
   <translation>fallidos</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>Frames that the camera took and nobody judged</source>
   <translation>Fotogramas que tomó la cámara y no se evaluaron</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>Frames that arrived damaged, and files that cannot be read</source>
   <translation>Fotogramas que llegaron dañados y archivos que no se pueden leer</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>ms from a frame's arrival to its result</source>
   <translation>ms de la llegada al resultado</translation>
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
   <translation>límite</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>valid tiles in the frame</source>
   <translation>teselas válidas</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>Latency</source>
   <translation>Latencia</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>Time in each stage</source>
   <translation>Tiempo por etapa</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>Time against tiles</source>
   <translation>Tiempo según teselas</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>{fps:.1f}</source>
   <translation>{fps:.1f}</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>p50 {p50:.1f} · p99 {p99:.1f} · budget {budget:.0f} ms</source>
   <translation>p50 {p50:.1f} · p99 {p99:.1f} · límite {budget:.0f} ms</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>p50 {p50:.1f} · p99 {p99:.1f} ms</source>
   <translation>p50 {p50:.1f} · p99 {p99:.1f} ms</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>Press Start to measure it.</source>
   <translation>Pulse Iniciar para medirlo.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>Features</source>
   <translation>Características</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>Networks</source>
   <translation>Redes</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>Vote</source>
   <translation>Voto</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>{ms:.1f} ms</source>
   <translation>{ms:.1f} ms</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>A line is fitted once rocks have passed.</source>
   <translation>Se ajusta una recta cuando han pasado rocas.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/timing.py" />
   <source>t = {slope:.4f} n {base:+.2f} ms</source>
   <translation>t = {slope:.4f} n {base:+.2f} ms</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>As judged</source>
   <translation>Según veredicto</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Late</source>
   <translation>Tarde</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Spared</source>
   <translation>Respetada</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Valves off</source>
   <translation>Sin válvulas</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Went to the bin of its verdict.</source>
   <translation>Fue a la tolva de su veredicto.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Got no verdict, and went to ore.</source>
   <translation>No tuvo veredicto y fue a mineral.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Was judged too late for the valve.</source>
   <translation>Se evaluó demasiado tarde para la válvula.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Waste that could not be ejected without taking ore along; went to ore.</source>
   <translation>Estéril que no se podía eyectar sin arrastrar mineral; fue a mineral.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Passed while the valves were disarmed or absent.</source>
   <translation>Pasó con las válvulas desarmadas o ausentes.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Lay between the camera and the ejector at a stop or a fault.</source>
   <translation>Estaba entre la cámara y el eyector en una parada o una falla.</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Folder of photographs…</source>
   <translation>Carpeta de fotografías…</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Video file…</source>
   <translation>Archivo de video…</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>To the right</source>
   <translation>A la derecha</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>To the left</source>
   <translation>A la izquierda</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Downwards</source>
   <translation>Hacia abajo</translation>
  </message>
  <message>
   <location filename="../../gui/sort/words.py" />
   <source>Upwards</source>
   <translation>Hacia arriba</translation>
  </message>
  <message>
   <location filename="../../gui/sort/workspace.py" />
   <source>Live</source>
   <translation>En vivo</translation>
  </message>
  <message>
   <location filename="../../gui/sort/workspace.py" />
   <source>Set-up guide</source>
   <translation>Puesta a punto</translation>
  </message>
  <message>
   <location filename="../../gui/sort/workspace.py" />
   <source>Settings</source>
   <translation>Ajustes</translation>
  </message>
  <message>
   <location filename="../../gui/sort/workspace.py" />
   <source>The pages of Sort</source>
   <translation>Las páginas de Clasificar</translation>
  </message>
  <message>
   <location filename="../../gui/tasks.py" />
   <source>{path}: {cause}.</source>
   <translation>{path}: {cause}.</translation>
  </message>
  <message>
   <location filename="../../gui/tasks.py" />
   <source>benchsort met an unexpected fault: {cause}</source>
   <translation>benchsort encontró una falla inesperada: {cause}</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>Against tags</source>
   <translation>Con etiquetas</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>As in the mine's feed</source>
   <translation>Como en la mina</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>Weight the test rocks to the share of each class in the feed.</source>
   <translation>Pondera las rocas de prueba según la proporción de cada clase en la alimentación.</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>Shares…</source>
   <translation>Proporciones…</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>Splits</source>
   <translation>Particiones</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>Each is 80/20, and five of them test every rock once.</source>
   <translation>Cada una es 80/20, y con cinco se prueba cada roca una vez.</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>&amp;Evaluate</source>
   <translation>&amp;Evaluar</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>Against assays</source>
   <translation>Con ensayos</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>The share of each class in the mine's feed</source>
   <translation>La proporción de cada clase en la alimentación de la mina</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>Save</source>
   <translation>Guardar</translation>
  </message>
  <message>
   <location filename="../../gui/train/basis_bar.py" />
   <source>Give at least one class a share.</source>
   <translation>Dé una proporción al menos a una clase.</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>&amp;Compare</source>
   <translation>&amp;Comparar</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>Recipes</source>
   <translation>Recetas</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>MCC, ore against waste, with its 95 % interval</source>
   <translation>MCC, mineral frente a estéril, con su intervalo del 95 %</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>{recipe}: {cause}</source>
   <translation>{recipe}: {cause}</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>Nothing to score</source>
   <translation>Nada que evaluar</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>Which recipe suits these rocks?</source>
   <translation>¿Qué receta conviene a estas rocas?</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>Tick some and press Compare. Each is trained and tested on the same splits.</source>
   <translation>Marque algunas y pulse Comparar. Todas se entrenan y prueban con las mismas particiones.</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>MCC</source>
   <translation>MCC</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>Wrong stream</source>
   <translation>Destino erróneo</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>Wrong class</source>
   <translation>Clase errónea</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>Recovery</source>
   <translation>Recuperación</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>Mass pull</source>
   <translation>Rend. en masa</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>Frame</source>
   <translation>Fotograma</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>Fits {speed:g} m/s</source>
   <translation>Apta a {speed:g} m/s</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>The same {splits} splits of {rocks} rocks, by majority vote. A recipe fits if one core sorts a frame of five rocks within {allowed:.0f} ms.</source>
   <translation>Las mismas {splits} particiones de {rocks} rocas, con voto por mayoría. Una receta es apta si un núcleo clasifica un fotograma de cinco rocas en {allowed:.0f} ms o menos.</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>The rocks are simulated.</source>
   <translation>Las rocas son simuladas.</translation>
  </message>
  <message>
   <location filename="../../gui/train/compare_page.py" />
   <source>{time:,.1f} ms</source>
   <translation>{time:,.1f} ms</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>False positive rate</source>
   <translation>Tasa de falsos positivos</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>True positive rate</source>
   <translation>Tasa de verdaderos positivos</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>Recall</source>
   <translation>Sensibilidad</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>Precision</source>
   <translation>Precisión</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>Rocks trained on</source>
   <translation>Rocas de entrenamiento</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>Wrong stream (%)</source>
   <translation>Destino erróneo (%)</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>ROC curve, with the area under it</source>
   <translation>Curva ROC, con el área bajo ella</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>Precision and recall, with the average precision</source>
   <translation>Precisión y sensibilidad, con la precisión media</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>Would more tagging help?</source>
   <translation>¿Serviría etiquetar más?</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>Ore against waste</source>
   <translation>Mineral frente a estéril</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>{name}  {figure:.3f}</source>
   <translation>{name}  {figure:.3f}</translation>
  </message>
  <message>
   <location filename="../../gui/train/curves_page.py" />
   <source>Press Evaluate to draw this. It needs about a dozen rocks or groups.</source>
   <translation>Pulse Evaluar para trazarla. Necesita una docena de rocas o grupos.</translation>
  </message>
  <message>
   <location filename="../../gui/train/details_page.py" />
   <source>Nothing more to show</source>
   <translation>Nada más que mostrar</translation>
  </message>
  <message>
   <location filename="../../gui/train/details_page.py" />
   <source>Some recipes, such as selected-svm, show here what they chose in training.</source>
   <translation>Algunas recetas, como selected-svm, muestran aquí lo que eligieron al entrenar.</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Too few rocks to compare</source>
   <translation>Muy pocas rocas para comparar</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Relief and MRMR (this recipe)</source>
   <translation>Relief y MRMR (esta receta)</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Relief alone</source>
   <translation>Solo Relief</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>MRMR alone</source>
   <translation>Solo MRMR</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>No selection</source>
   <translation>Sin selección</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Relief and MRMR, without LBP</source>
   <translation>Relief y MRMR, sin LBP</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Brightness alone</source>
   <translation>Solo el brillo</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Features, on average</source>
   <translation>Características, en promedio</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Each view is judged once, by an SVM whose features and settings were chosen without its rock. On few rocks, a few errors more or less are chance.</source>
   <translation>Cada vista se evalúa una vez, con una SVM cuyas características y ajustes se eligieron sin su roca. Con pocas rocas, unos errores de más o de menos son azar.</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Errors on held-out rocks</source>
   <translation>Errores en rocas reservadas</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>SVM (this recipe)</source>
   <translation>SVM (esta receta)</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Nearest neighbours</source>
   <translation>Vecinos más cercanos</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Decision tree</source>
   <translation>Árbol de decisión</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Random forest</source>
   <translation>Bosque aleatorio</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>Curves need rocks of both ore and waste. Set the streams and train again.</source>
   <translation>Las curvas necesitan rocas de mineral y de estéril. Defina los destinos y vuelva a entrenar.</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/comparisons.py" />
   <source>ROC of ore against waste, with its area</source>
   <translation>ROC de mineral frente a estéril, con su área</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Texture: second moment</source>
   <translation>Textura: segundo momento</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Texture: contrast</source>
   <translation>Textura: contraste</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Texture: homogeneity</source>
   <translation>Textura: homogeneidad</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Texture: entropy</source>
   <translation>Textura: entropía</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>LBP: {count} brighter</source>
   <translation>LBP: {count} más claro(s)</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>LBP: not uniform</source>
   <translation>LBP: no uniforme</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Hue: mean</source>
   <translation>Tono: media</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Hue: deviation</source>
   <translation>Tono: desviación</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Hue: skew</source>
   <translation>Tono: asimetría</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Saturation: mean</source>
   <translation>Saturación: media</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Saturation: deviation</source>
   <translation>Saturación: desviación</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Saturation: skew</source>
   <translation>Saturación: asimetría</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Value: mean</source>
   <translation>Valor: media</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Value: deviation</source>
   <translation>Valor: desviación</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Value: skew</source>
   <translation>Valor: asimetría</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Grey: mean</source>
   <translation>Gris: media</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Grey: deviation</source>
   <translation>Gris: desviación</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/feature_names.py" />
   <source>Grey: skew</source>
   <translation>Gris: asimetría</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/features_page.py" />
   <source>Only these are used on the belt. C is {cost:.3g} and gamma {gamma:.3g}.</source>
   <translation>Solo estas se usan en la cinta. C es {cost:.3g} y gamma, {gamma:.3g}.</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/features_page.py" />
   <source>Features chosen: {count} of 26</source>
   <translation>Características elegidas: {count} de 26</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/features_page.py" />
   <source>The choice was made on these scores, so they flatter it. A feature is added only if it earns its place.</source>
   <translation>La elección se hizo con estas cifras, así que la favorecen. Solo se añade una característica si aporta algo.</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/features_page.py" />
   <source>Accuracy as features are added</source>
   <translation>Exactitud al añadir características</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/features_page.py" />
   <source>Relief weights</source>
   <translation>Pesos de Relief</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/features_page.py" />
   <source>Chosen</source>
   <translation>Elegidas</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/features_page.py" />
   <source>Ranked</source>
   <translation>Ordenadas</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/features_page.py" />
   <source>Dropped</source>
   <translation>Descartadas</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/features_page.py" />
   <source>Right (%)</source>
   <translation>Aciertos (%)</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/features_page.py" />
   <source>Ranking {number}</source>
   <translation>Orden {number}</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/parts.py" />
   <source>Rocks are held out in turn for this, so two classes each need rocks from at least two groups. Tag more rocks and train again.</source>
   <translation>Para esto se reservan rocas por turnos, así que dos clases necesitan rocas de al menos dos grupos cada una. Etiquete más rocas y vuelva a entrenar.</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/parts.py" />
   <source>Right</source>
   <translation>Aciertos</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/parts.py" />
   <source>{size:.1f}</source>
   <translation>{size:.1f}</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/parts.py" />
   <source>{wrong} of {tested}</source>
   <translation>{wrong} de {tested}</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/sparse_view.py" />
   <source>Sparse (this recipe)</source>
   <translation>Disperso (esta receta)</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/sparse_view.py" />
   <source>Not sparse: one prior for all weights</source>
   <translation>No disperso: una distribución a priori para todos los pesos</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/sparse_view.py" />
   <source>Not sparse: no prior</source>
   <translation>No disperso: sin distribución a priori</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/sparse_view.py" />
   <source>Weights, on average</source>
   <translation>Pesos, en promedio</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/sparse_view.py" />
   <source>Each patch is judged once, by a model that never saw its rock. The first three rows use the same features.</source>
   <translation>Cada parche se evalúa una vez, con un modelo que nunca vio su roca. Las tres primeras filas usan las mismas características.</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/sparse_view.py" />
   <source>Errors on the patches of held-out rocks</source>
   <translation>Errores en los parches de rocas reservadas</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/sparse_view.py" />
   <source>Candidate patch</source>
   <translation>Parche candidato</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/sparse_view.py" />
   <source>Size of its weight</source>
   <translation>Magnitud de su peso</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/sparse_view.py" />
   <source>Weights kept: {kept} of {offered}</source>
   <translation>Pesos conservados: {kept} de {offered}</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/sparse_view.py" />
   <source>A new patch is compared only with those that kept a weight, in {count} dimensions.</source>
   <translation>Un parche nuevo solo se compara con los que conservaron un peso, en {count} dimensiones.</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/views.py" />
   <source>Chosen features</source>
   <translation>Características elegidas</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/views.py" />
   <source>What selection is worth</source>
   <translation>Qué aporta la selección</translation>
  </message>
  <message>
   <location filename="../../gui/train/diagnostics/views.py" />
   <source>Other classifiers</source>
   <translation>Otros clasificadores</translation>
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
   <translation>{low:.1f} a {high:.1f} %</translation>
  </message>
  <message>
   <location filename="../../gui/train/figures.py" />
   <source>{low} to {high}</source>
   <translation>{low} a {high}</translation>
  </message>
  <message>
   <location filename="../../gui/train/heading.py" />
   <source>{rocks} rocks, {splits} splits</source>
   <translation>{rocks} rocas, {splits} particiones</translation>
  </message>
  <message>
   <location filename="../../gui/train/heading.py" />
   <source>The rocks or their labels have changed since these scores. Evaluate again.</source>
   <translation>Las rocas o sus etiquetas han cambiado desde estas métricas. Vuelva a evaluar.</translation>
  </message>
  <message>
   <location filename="../../gui/train/heading.py" />
   <source>These scores are for this recipe on today's rocks, but this model was trained on others. Train again to have the model that they describe.</source>
   <translation>Estas métricas son de esta receta con las rocas de hoy, pero este modelo se entrenó con otras. Vuelva a entrenar para tener el modelo que describen.</translation>
  </message>
  <message>
   <location filename="../../gui/train/heading.py" />
   <source>The stream of {classes} has changed, but this model still sorts the old way. Train again.</source>
   <translation>El destino de {classes} ha cambiado, pero este modelo aún separa como antes. Vuelva a entrenar.</translation>
  </message>
  <message>
   <location filename="../../gui/train/jobs.py" />
   <source>Training {recipe}</source>
   <translation>Entrenando {recipe}</translation>
  </message>
  <message>
   <location filename="../../gui/train/jobs.py" />
   <source>Evaluating {recipe}</source>
   <translation>Evaluando {recipe}</translation>
  </message>
  <message>
   <location filename="../../gui/train/jobs.py" />
   <source>Comparing recipes</source>
   <translation>Comparando recetas</translation>
  </message>
  <message>
   <location filename="../../gui/train/jobs.py" />
   <source>Scoring the new model</source>
   <translation>Evaluando el nuevo modelo</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>Count rocks or tiles</source>
   <translation>Contar rocas o teselas</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>Views in this cell</source>
   <translation>Vistas de esta celda</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>Show the tiles</source>
   <translation>Mostrar las teselas</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>Open in Annotate</source>
   <translation>Abrir en Anotar</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>Rows are the truth and columns the verdict. Bold figures change stream.</source>
   <translation>Las filas son la verdad y las columnas, el veredicto. Las cifras en negrita cambian de destino.</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>Views of {answer} taken for {verdict}: {count}</source>
   <translation>Vistas de {answer} tomadas por {verdict}: {count}</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>{rock}, view {side}: {count} of {total} tiles</source>
   <translation>{rock}, vista {side}: {count} de {total} teselas</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>{rock}, view {side}: in {count} of {total} tests</source>
   <translation>{rock}, vista {side}: en {count} de {total} prueba(s)</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>{rock}, view {side}</source>
   <translation>{rock}, vista {side}</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>This cell is empty. Choose another to see its rocks.</source>
   <translation>Esta celda está vacía. Elija otra para ver sus rocas.</translation>
  </message>
  <message>
   <location filename="../../gui/train/mistakes_page.py" />
   <source>While held out: {shares}</source>
   <translation>Como roca reservada: {shares}</translation>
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
   <translation>Modelos</translation>
  </message>
  <message>
   <location filename="../../gui/train/model_list.py" />
   <source>Put on the &amp;belt</source>
   <translation>P&amp;oner en la cinta</translation>
  </message>
  <message>
   <location filename="../../gui/train/model_list.py" />
   <source>&amp;Go back</source>
   <translation>Vo&amp;lver</translation>
  </message>
  <message>
   <location filename="../../gui/train/model_list.py" />
   <source>Put {name} back on the belt</source>
   <translation>Volver a poner {name} en la cinta</translation>
  </message>
  <message>
   <location filename="../../gui/train/model_list.py" />
   <source>{name} is now the model on the belt.</source>
   <translation>{name} es ahora el modelo de la cinta.</translation>
  </message>
  <message>
   <location filename="../../gui/train/model_list.py" />
   <source>MCC {score}</source>
   <translation>MCC {score}</translation>
  </message>
  <message>
   <location filename="../../gui/train/model_list.py" />
   <source>No MCC</source>
   <translation>Sin MCC</translation>
  </message>
  <message>
   <location filename="../../gui/train/model_list.py" />
   <source>Not evaluated</source>
   <translation>Sin evaluar</translation>
  </message>
  <message>
   <location filename="../../gui/train/model_list.py" />
   <source>{rocks} rocks, {side} px, {time:%Y-%m-%d %H:%M}</source>
   <translation>{rocks} rocas, {side} px, {time:%Y-%m-%d %H:%M}</translation>
  </message>
  <message>
   <location filename="../../gui/train/model_list.py" />
   <source>{name}, on the belt</source>
   <translation>{name}, en la cinta</translation>
  </message>
  <message>
   <location filename="../../gui/train/result_page.py" />
   <source>Evaluate</source>
   <translation>Evaluar</translation>
  </message>
  <message>
   <location filename="../../gui/train/result_page.py" />
   <source>No model yet</source>
   <translation>Aún no hay modelo</translation>
  </message>
  <message>
   <location filename="../../gui/train/result_page.py" />
   <source>Train a model; it is then scored by itself.</source>
   <translation>Entrene un modelo; después se evalúa solo.</translation>
  </message>
  <message>
   <location filename="../../gui/train/result_page.py" />
   <source>Not evaluated yet</source>
   <translation>Aún sin evaluar</translation>
  </message>
  <message>
   <location filename="../../gui/train/result_page.py" />
   <source>Results appear here as they come.</source>
   <translation>Los resultados aparecen aquí a medida que llegan.</translation>
  </message>
  <message>
   <location filename="../../gui/train/result_page.py" />
   <source>Evaluating trains the recipe on some rocks and tests it on the others.</source>
   <translation>Evaluar entrena la receta con unas rocas y la prueba con las demás.</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>MCC, ore against waste</source>
   <translation>MCC, mineral frente a estéril</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>The share of rocks that were sent to the wrong stream.</source>
   <translation>La proporción de rocas enviadas al destino equivocado.</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>The share of rocks that were given another class.</source>
   <translation>La proporción de rocas a las que se dio otra clase.</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>Sides disagree</source>
   <translation>Caras discrepantes</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>Of rocks with several views, the share whose views go to different streams.</source>
   <translation>De las rocas con varias vistas, la proporción cuyas vistas van a destinos distintos.</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>needs ore and waste</source>
   <translation>necesita mineral y estéril</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>only streams are compared</source>
   <translation>solo se comparan destinos</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>each rock has one view</source>
   <translation>cada roca tiene una vista</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>Rocks: ore against waste</source>
   <translation>Rocas: mineral frente a estéril</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>Rocks: {name}</source>
   <translation>Rocas: {name}</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>Tiles: ore against waste</source>
   <translation>Teselas: mineral frente a estéril</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>Tiles: {name}</source>
   <translation>Teselas: {name}</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>TPR</source>
   <translation>TVP</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>TNR</source>
   <translation>TVN</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>PPV</source>
   <translation>VPP</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>NPV</source>
   <translation>VPN</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>One side of a rock is judged at a time, as one camera sees it. The 95 % intervals narrow with more rocks, not with more splits. {unknown} of the rocks were flagged as unknown and sent to ore.</source>
   <translation>Se evalúa una cara de la roca cada vez, como la ve una cámara. Los intervalos del 95 % se estrechan con más rocas, no con más particiones. El {unknown} de las rocas se marcó como desconocido y fue a mineral.</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>Matthews correlation: 1 is perfect, and 0 is no better than chance.</source>
   <translation>Correlación de Matthews: 1 es perfecto y 0 no supera al azar.</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>True positive rate: of the ore, or of this class, the share that was found.</source>
   <translation>Tasa de verdaderos positivos: del mineral, o de esta clase, la parte que se encontró.</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>True negative rate: of the rest, the share that was rightly turned away.</source>
   <translation>Tasa de verdaderos negativos: del resto, la parte bien rechazada.</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>Positive predictive value: of what was called ore or this class, the share that is.</source>
   <translation>Valor predictivo positivo: de lo dado por mineral o por esta clase, la parte que lo es.</translation>
  </message>
  <message>
   <location filename="../../gui/train/scores_page.py" />
   <source>Negative predictive value: of what was turned away, the share that should have been.</source>
   <translation>Valor predictivo negativo: de lo rechazado, la parte que debía serlo.</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>Train a model</source>
   <translation>Entrenar un modelo</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>{side} px</source>
   <translation>{side} px</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>As set for the project</source>
   <translation>Como en el proyecto</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>Find it in each picture</source>
   <translation>Buscarla en cada imagen</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>R+G+B up to</source>
   <translation>R+G+B hasta</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>Belt threshold</source>
   <translation>Umbral de la cinta</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>Folder of the pretrained backbone</source>
   <translation>Carpeta de la red base preentrenada</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>Download once</source>
   <translation>Descargar una vez</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>&amp;Train</source>
   <translation>E&amp;ntrenar</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>Belt</source>
   <translation>Cinta</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>&amp;Recipe</source>
   <translation>&amp;Receta</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>Tile</source>
   <translation>Tesela</translation>
  </message>
  <message>
   <location filename="../../gui/train/settings_form.py" />
   <source>Backbone</source>
   <translation>Red base</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Go to Annotate</source>
   <translation>Ir a Anotar</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Epoch</source>
   <translation>Época</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Data and settings</source>
   <translation>Datos y ajustes</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Notes from training</source>
   <translation>Notas del entrenamiento</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Warnings about the data appear here during training.</source>
   <translation>Los avisos sobre los datos aparecen aquí durante el entrenamiento.</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Training</source>
   <translation>Entrenamiento</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Training. The belt and the other workspaces carry on.</source>
   <translation>Entrenando. La cinta y las demás áreas siguen funcionando.</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>A model learns from examples. Tag rocks of at least two classes first.</source>
   <translation>Un modelo aprende de ejemplos. Etiquete antes rocas de al menos dos clases.</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>{rocks} rocks are tagged, in {classes} classes. Choose a recipe and press Train.</source>
   <translation>Hay {rocks} rocas etiquetadas, en {classes} clases. Elija una receta y pulse Entrenar.</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>No loss curve</source>
   <translation>Sin curva de pérdida</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>This recipe is not trained in epochs. See Scores for how good it is.</source>
   <translation>Esta receta no se entrena por épocas. Vea en Métricas su desempeño.</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>{name} ({count})</source>
   <translation>{name} ({count})</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Recipe: {name}</source>
   <translation>Receta: {name}</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Trained: {time:%Y-%m-%d %H:%M}</source>
   <translation>Entrenado: {time:%Y-%m-%d %H:%M}</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Rocks: {counts}</source>
   <translation>Rocas: {counts}</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Tile: {side} px</source>
   <translation>Tesela: {side} px</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Belt: found in each picture</source>
   <translation>Cinta: se busca en cada imagen</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Belt: R + G + B up to {threshold}</source>
   <translation>Cinta: R + G + B hasta {threshold}</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Scale: {scale:.2f} px/mm</source>
   <translation>Escala: {scale:.2f} px/mm</translation>
  </message>
  <message>
   <location filename="../../gui/train/training_page.py" />
   <source>Data fingerprint: {digest}</source>
   <translation>Huella de los datos: {digest}</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Threshold (%)</source>
   <translation>Umbral (%)</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Share of the rocks (%)</source>
   <translation>Proporción de las rocas (%)</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Ore kept</source>
   <translation>Mineral conservado</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Of the ore rocks, the share kept.</source>
   <translation>De las rocas de mineral, la parte que se conserva.</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Waste rejected</source>
   <translation>Estéril rechazado</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Of the waste rocks, the share rejected.</source>
   <translation>De las rocas de estéril, la parte que se rechaza.</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>1 is perfect, and 0 is chance.</source>
   <translation>1 es perfecto y 0 es azar.</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Of the feed's metal, the share kept.</source>
   <translation>Del metal alimentado, la parte que se conserva.</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Of the feed's mass, the share kept.</source>
   <translation>De la masa alimentada, la parte que se conserva.</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Gain</source>
   <translation>Ganancia</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>For each tonne of feed, against not sorting.</source>
   <translation>Por tonelada alimentada, frente a no clasificar.</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Sort by this &amp;vote</source>
   <translation>Clasificar con este &amp;voto</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Trying the vote</source>
   <translation>Probando el voto</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Lead of ore over waste (50 is a tie)</source>
   <translation>Ventaja del mineral sobre el estéril (50 es empate)</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>needs assays</source>
   <translation>faltan ensayos</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>needs prices</source>
   <translation>faltan precios</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Gain, {currency}/t</source>
   <translation>Ganancia, {currency}/t</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>On held-out rocks. Unknown rocks always go to ore.</source>
   <translation>Con rocas reservadas. Las desconocidas siempre van a mineral.</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Recovery, mass pull and gain hold for this sample only.</source>
   <translation>La recuperación, el rendimiento en masa y la ganancia valen solo para esta muestra.</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>For the highest profit, enter assays, prices and costs in Assays.</source>
   <translation>Para el máximo beneficio, ingrese ensayos, precios y costos en Ensayos.</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>Saving the vote</source>
   <translation>Guardando el voto</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_page.py" />
   <source>{name}, with this vote, is now on the belt.</source>
   <translation>{name}, con este voto, está ahora en la cinta.</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_rules.py" />
   <source>Majority: the class with the largest share decides</source>
   <translation>Mayoría: decide la clase con mayor proporción</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_rules.py" />
   <source>Majority, or a trace of this class:</source>
   <translation>Mayoría, o una traza de esta clase:</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_rules.py" />
   <source>Ore share: the ore classes together</source>
   <translation>Proporción de mineral: todas sus clases juntas</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_rules.py" />
   <source>The class whose trace makes a rock ore</source>
   <translation>La clase cuya traza hace mineral a una roca</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_rules.py" />
   <source>A class's share of the rock's tiles or, in some recipes, its probability.</source>
   <translation>La proporción de una clase en las teselas de la roca o, en algunas recetas, su probabilidad.</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_rules.py" />
   <source>Set it for the highest profit</source>
   <translation>Ajustar al máximo beneficio</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_rules.py" />
   <source>The majority vote has no threshold</source>
   <translation>El voto por mayoría no tiene umbral</translation>
  </message>
  <message>
   <location filename="../../gui/train/vote_rules.py" />
   <source>Ore from a share of {share:.0f} %</source>
   <translation>Mineral a partir del {share:.0f} %</translation>
  </message>
  <message>
   <location filename="../../gui/train/workspace.py" />
   <source>Mistakes</source>
   <translation>Errores</translation>
  </message>
  <message>
   <location filename="../../gui/train/workspace.py" />
   <source>Curves</source>
   <translation>Curvas</translation>
  </message>
  <message>
   <location filename="../../gui/train/workspace.py" />
   <source>Details</source>
   <translation>Detalles</translation>
  </message>
  <message>
   <location filename="../../gui/train/workspace.py" />
   <source>Compare</source>
   <translation>Comparar</translation>
  </message>
  <message>
   <location filename="../../gui/train/workspace.py" />
   <source>Tick the recipes to compare.</source>
   <translation>Marque las recetas que quiere comparar.</translation>
  </message>
  <message>
   <location filename="../../gui/train/workspace.py" />
   <source>{name} is trained. The belt keeps its model until you change it.</source>
   <translation>{name} está entrenado. La cinta conserva su modelo hasta que usted lo cambie.</translation>
  </message>
  <message>
   <location filename="../../gui/train/workspace.py" />
   <source>{name} is trained and on the belt.</source>
   <translation>{name} está entrenado y en la cinta.</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/overlay_chooser.py" />
   <source>Overlay</source>
   <translation>Capa</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/overlay_chooser.py" />
   <source>What is drawn over the rocks</source>
   <translation>Lo que se dibuja sobre las rocas</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/overlay_chooser.py" />
   <source>Labels</source>
   <translation>Rótulos</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/overlay_chooser.py" />
   <source>No overlay</source>
   <translation>Sin capa</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/overlay_chooser.py" />
   <source>Outlines</source>
   <translation>Contornos</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/overlay_chooser.py" />
   <source>Mask</source>
   <translation>Máscara</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/overlay_chooser.py" />
   <source>Class map</source>
   <translation>Mapa de clases</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/overlay_chooser.py" />
   <source>Probability of {name}</source>
   <translation>Probabilidad de {name}</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/picture_view.py" />
   <source>Picture</source>
   <translation>Imagen</translation>
  </message>
  <message>
   <location filename="../../language/fonts.py" />
   <source>Chinese needs a font. On Debian or Ubuntu, run: sudo apt install fonts-noto-cjk</source>
   <translation>El chino necesita una fuente. En Debian o Ubuntu, ejecute: sudo apt install fonts-noto-cjk</translation>
  </message>
  <message>
   <location filename="../../language/language.py" />
   <source>benchsort does not speak “{name}”. Choose one of {codes}.</source>
   <translation>benchsort no está disponible en «{name}». Elija entre {codes}.</translation>
  </message>
  <message>
   <location filename="../../language/notation.py" />
   <source>“{text}” could be a decimal or thousands. Type it like {example}.</source>
   <translation>«{text}» puede indicar decimales o miles. Escríbalo como {example}.</translation>
  </message>
  <message>
   <location filename="../../learning/dataset.py" />
   <source>Looking at the belt</source>
   <translation>Examinando la cinta</translation>
  </message>
  <message>
   <location filename="../../learning/dataset.py" />
   <source>Measuring picture {done} of {total}</source>
   <translation>Midiendo la imagen {done} de {total}</translation>
  </message>
  <message>
   <location filename="../../learning/dataset.py" />
   <source>The paint of {name} covers no more than half of any tile on a rock, so that class cannot be learned. Paint wider regions, or choose smaller tiles.</source>
   <translation>La pintura de {name} no cubre más de la mitad de ninguna tesela de una roca, así que esa clase no puede aprenderse. Pinte zonas más anchas o elija teselas más pequeñas.</translation>
  </message>
  <message>
   <location filename="../../learning/dataset.py" />
   <source>Rocks were found in the pictures of fewer than two classes. Check the belt setting.</source>
   <translation>Se encontraron rocas en las imágenes de menos de dos clases. Revise el ajuste de la cinta.</translation>
  </message>
  <message>
   <location filename="../../learning/dataset.py" />
   <source>Training from assays needs pictured rocks both above and below the cut-off; {project} has {count} assayed.</source>
   <translation>Entrenar con ensayos necesita rocas fotografiadas por encima y por debajo de la ley de corte; {project} tiene {count} ensayada(s).</translation>
  </message>
  <message>
   <location filename="../../learning/dataset.py" />
   <source>Training needs tagged rocks of at least two classes; {project} has {count}.</source>
   <translation>Entrenar necesita rocas etiquetadas de al menos dos clases; {project} tiene {count}.</translation>
  </message>
  <message>
   <location filename="../../learning/dataset.py" />
   <source>The class {name} has no rocks and was left out.</source>
   <translation>La clase {name} no tiene rocas y se omitió.</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/cautions.py" />
   <source>The scored rocks are all of one stream, so ore against waste has no score. Check which classes are ore, and the cut-off.</source>
   <translation>Todas las rocas evaluadas tienen el mismo destino, así que no hay métrica de mineral frente a estéril. Revise qué clases son mineral y la ley de corte.</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/cautions.py" />
   <source>Too few rocks for a firm score: {classes}. Each class needs {least} or more.</source>
   <translation>Muy pocas rocas para una métrica firme: {classes}. Cada clase necesita {least} o más.</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/cautions.py" />
   <source>Too few groups for a firm score: {classes}. Each class needs {least} or more.</source>
   <translation>Muy pocos grupos para una métrica firme: {classes}. Cada clase necesita {least} o más.</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/cautions.py" />
   <source>The feed holds {classes}, of which no rock was scored.</source>
   <translation>La alimentación contiene {classes}, de lo que no se evaluó ninguna roca.</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/cross_validation.py" />
   <source>There are too few rocks to evaluate. Two classes each need at least two rocks from different groups, one to learn from and one to test on; they have {counts}.</source>
   <translation>Hay muy pocas rocas para evaluar. Dos clases necesitan al menos dos rocas de grupos distintos cada una, una para aprender y otra para probar; tienen {counts}.</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/cross_validation.py" />
   <source>{done} of {total} trainings done</source>
   <translation>{done} de {total} entrenamientos hechos</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/curves.py" />
   <source>More rocks should help: {fewer:.0f} rocks gave {before:.1%} errors, and {more:.0f} gave {after:.1%}.</source>
   <translation>Más rocas deberían ayudar: {fewer:.0f} rocas dieron un {before:.1%} de errores, y {more:.0f} dieron un {after:.1%}.</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/curves.py" />
   <source>More rocks of the same kinds are unlikely to help: {fewer:.0f} rocks gave {before:.1%} errors, and {more:.0f} gave {after:.1%}.</source>
   <translation>Es poco probable que ayuden más rocas de los mismos tipos: {fewer:.0f} rocas dieron un {before:.1%} de errores, y {more:.0f} dieron un {after:.1%}.</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/curves.py" />
   <source>There are too few rocks to tell whether more would help: {fewer:.0f} rocks gave {before:.1%} errors, and {more:.0f} gave {after:.1%}. Add more and evaluate again.</source>
   <translation>Hay muy pocas rocas para saber si más ayudarían: {fewer:.0f} rocas dieron un {before:.1%} de errores, y {more:.0f} dieron un {after:.1%}. Añada más y vuelva a evaluar.</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/marking.py" />
   <source>{project} has no assayed rocks to score against.</source>
   <translation>{project} no tiene rocas ensayadas con las que evaluar.</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/marking.py" />
   <source>{project} has no tagged rocks to score against.</source>
   <translation>{project} no tiene rocas etiquetadas con las que evaluar.</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/marking.py" />
   <source>None of the held-out rocks is of a class that has a share of the feed.</source>
   <translation>Ninguna roca reservada es de una clase con proporción en la alimentación.</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/marking.py" />
   <source>None of the held-out rocks has a tag to score against.</source>
   <translation>Ninguna roca reservada tiene una etiqueta con la que evaluar.</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/marking.py" />
   <source>None of the held-out rocks has an assay to score against.</source>
   <translation>Ninguna roca reservada tiene un ensayo con el que evaluar.</translation>
  </message>
  <message>
   <location filename="../../learning/evaluation/mistakes.py" />
   <source>This view has been removed or moved since the evaluation.</source>
   <translation>Esta vista se ha quitado o movido desde la evaluación.</translation>
  </message>
  <message>
   <location filename="../../learning/folds.py" />
   <source>This recipe needs tagged rocks, and there are none to train on.</source>
   <translation>Esta receta necesita rocas etiquetadas, y no hay ninguna para entrenar.</translation>
  </message>
  <message>
   <location filename="../../learning/fused/backbone.py" />
   <source>{path} is not the backbone {name}, or it is damaged.</source>
   <translation>{path} no es la red base {name}, o está dañado.</translation>
  </message>
  <message>
   <location filename="../../learning/fused/rock_head.py" />
   <source>Learning the classes</source>
   <translation>Aprendiendo las clases</translation>
  </message>
  <message>
   <location filename="../../learning/fused/weights.py" />
   <source>{folder} holds no backbone. It needs the file {file} of {name}.</source>
   <translation>{folder} no contiene ninguna red base. Necesita el archivo {file} de {name}.</translation>
  </message>
  <message>
   <location filename="../../learning/fused/weights.py" />
   <source>The backbone {name} could not be downloaded.</source>
   <translation>No se pudo descargar la red base {name}.</translation>
  </message>
  <message>
   <location filename="../../learning/outcomes.py" />
   <source>Comparing the recipe with simpler ones</source>
   <translation>Comparando la receta con otras más simples</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/examples.py" />
   <source>{path} is not a folder.</source>
   <translation>{path} no es una carpeta.</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/examples.py" />
   <source>{path} holds no Labelme or COCO files and no pictures named &lt;stem&gt;_mask.</source>
   <translation>{path} no contiene archivos Labelme o COCO ni imágenes llamadas &lt;nombre&gt;_mask.</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/examples.py" />
   <source>No outline in {path} is labelled {label}; the labels are {labels}.</source>
   <translation>Ningún contorno de {path} tiene la etiqueta {label}; las etiquetas son {labels}.</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/examples.py" />
   <source>{path} has no picture of the same name beside it.</source>
   <translation>{path} no tiene al lado una imagen del mismo nombre.</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/examples.py" />
   <source>{mask} is not the size of {picture}.</source>
   <translation>{mask} no tiene el tamaño de {picture}.</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/fitting.py" />
   <source>Learning outlines from {count} picture(s)</source>
   <translation>Aprendiendo contornos de {count} (imagen|imágenes)</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/fitting.py" />
   <source>The pretrained weights for the {network} network could not be downloaded from huggingface.co; go online for the first training, or train from scratch.</source>
   <translation>No se pudieron descargar de huggingface.co los pesos preentrenados de la red {network}; conéctese para el primer entrenamiento, o entrene desde cero.</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/scoring.py" />
   <source>Not scored: there were too few separate pictures to hold any out.</source>
   <translation>Sin evaluar: había muy pocas imágenes distintas para reservar alguna.</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/scoring.py" />
   <source>No rock was matched in {pictures} unseen picture(s).</source>
   <translation>No coincidió ninguna roca en {pictures} (imagen no vista|imágenes no vistas).</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/scoring.py" />
   <source>On {rocks} rocks in {pictures} unseen picture(s): F1 {f1:.2f}, {recall:.0%} of the rocks found, {pixel_accuracy:.0%} of the pixels right, P50 {p50_error:+.0%}, P80 {p80_error:+.0%}.</source>
   <translation>Con {rocks} rocas de {pictures} (imagen no vista|imágenes no vistas): F1 {f1:.2f}, {recall:.0%} de las rocas encontradas, {pixel_accuracy:.0%} de los píxeles correctos, P50 {p50_error:+.0%}, P80 {p80_error:+.0%}.</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/settings.py" />
   <source>Training outlines needs PyTorch, which this copy of benchsort lacks. Install the full edition or, in the source folder, run pip install ".[deep]".</source>
   <translation>Entrenar contornos necesita PyTorch, que falta en esta copia de benchsort. Instale la edición completa o, en la carpeta del código, ejecute pip install ".[deep]".</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/training.py" />
   <source>Training needs at least {needed} outlined rocks, but there are {count}.</source>
   <translation>Entrenar necesita al menos {needed} rocas contorneadas, pero hay {count}.</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/training.py" />
   <source>Together the pictures exceed the limit of {limit} megapixels for training.</source>
   <translation>En conjunto, las imágenes superan el límite de {limit} megapíxeles para entrenar.</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/video.py" />
   <source>Outlining frame {number}</source>
   <translation>Contorneando el fotograma {number}</translation>
  </message>
  <message>
   <location filename="../../learning/outlines/video.py" />
   <source>{path} is not a video that can be read.</source>
   <translation>{path} no es un video que se pueda leer.</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/__init__.py" />
   <source>Tile and whole-rock evidence together. The fewest errors.</source>
   <translation>Combina las teselas y la roca entera. La de menos errores.</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/__init__.py" />
   <source>The published method: 36 features a tile, one network a class. The fastest.</source>
   <translation>El método publicado: 36 características por tesela, una red por clase. La más rápida.</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/__init__.py" />
   <source>The published method, trained from assays instead of tags.</source>
   <translation>El método publicado, entrenado con ensayos en vez de etiquetas.</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/__init__.py" />
   <source>The 36 features with a support vector machine.</source>
   <translation>Las 36 características con una máquina de vectores de soporte.</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/__init__.py" />
   <source>A VGG-19 network on each tile's pixels. Slow.</source>
   <translation>Una red VGG-19 sobre los píxeles de cada tesela. Lenta.</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/__init__.py" />
   <source>A few selected features of the whole rock, for coal and gangue.</source>
   <translation>Unas pocas características elegidas de la roca entera, para carbón y ganga.</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/__init__.py" />
   <source>Sparse Bayesian learning on grey patches, for coal and rock.</source>
   <translation>Aprendizaje bayesiano disperso con parches grises, para carbón y roca.</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/__init__.py" />
   <source>There is no recipe named {name}. Choose one of {names}.</source>
   <translation>No hay ninguna receta llamada {name}. Elija entre {names}.</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/best.py" />
   <source>Learning the class map</source>
   <translation>Aprendiendo el mapa de clases</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/best.py" />
   <source>The pretrained backbone could not be downloaded, so this model was trained without it and will make more errors. Connect to the internet or choose the backbone's folder, and train again.</source>
   <translation>No se pudo descargar la red base preentrenada, así que este modelo se entrenó sin ella y cometerá más errores. Conéctese a internet o elija la carpeta de la red base, y vuelva a entrenar.</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/selected_svm.py" />
   <source>Choosing features needs two classes with rocks from two groups each, so the strong features were all kept.</source>
   <translation>Elegir características necesita dos clases con rocas de dos grupos cada una, así que se conservaron todas las fuertes.</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/selected_svm.py" />
   <source>Choosing features</source>
   <translation>Eligiendo características</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/sparse_bayes.py" />
   <source>Finding the patches that matter</source>
   <translation>Buscando los parches relevantes</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/tiles_svm.py" />
   <source>Fitting the support vector machines</source>
   <translation>Ajustando las máquinas de vectores de soporte</translation>
  </message>
  <message>
   <location filename="../../learning/recipes/tiles_vgg19.py" />
   <source>Training tiles-vgg19 needs PyTorch, which this copy of benchsort lacks. Install the full edition or, in the source folder, run pip install ".[deep]".</source>
   <translation>Entrenar tiles-vgg19 necesita PyTorch, que falta en esta copia de benchsort. Instale la edición completa o, en la carpeta del código, ejecute pip install ".[deep]".</translation>
  </message>
  <message>
   <location filename="../../learning/rules/columns.py" />
   <source>Cells of “{name}” that are not numbers count as missing: {count}, such as “{text}” on line {line}.</source>
   <translation>Las celdas de «{name}» que no son números cuentan como faltantes: {count}, como «{text}» en la línea {line}.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/comparing.py" />
   <source>Too few rows are known to hold any out for scoring.</source>
   <translation>Se conocen muy pocas filas para reservar alguna para evaluar.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/comparing.py" />
   <source>Rows were held out singly, not by hole, which can flatter the scores.</source>
   <translation>Las filas se reservaron sueltas, no por sondaje, lo que puede inflar las métricas.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/comparing.py" />
   <source>On held-out rows these rules do no better than chance.</source>
   <translation>En las filas reservadas, estas reglas no superan al azar.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/comparing.py" />
   <source>These rules miss most of the ore. If the rows taken as waste are only unlabelled, learn again with the rest as unknown.</source>
   <translation>Estas reglas pasan por alto casi todo el mineral. Si las filas tomadas por estéril solo carecen de etiqueta, vuelva a aprender con el resto como desconocido.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/comparing.py" />
   <source>Growing an ID3 tree to compare</source>
   <translation>Generando un árbol ID3 para comparar</translation>
  </message>
  <message>
   <location filename="../../learning/rules/comparing.py" />
   <source>Growing a C4.5 tree to compare</source>
   <translation>Generando un árbol C4.5 para comparar</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>Ore if {conditions}</source>
   <translation>Mineral si {conditions}</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>Waste if {conditions}</source>
   <translation>Estéril si {conditions}</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>{first} and {second}</source>
   <translation>{first} y {second}</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>{rows:,} row(s): {ore:,} known ore, {waste:,} known waste</source>
   <translation>{rows:,} fila(s): {ore:,} de mineral conocido, {waste:,} de estéril conocido</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>{rows:,} row(s): {ore:,} known ore</source>
   <translation>{rows:,} fila(s): {ore:,} de mineral conocido</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>Scored on {rows:,} held-out rows.</source>
   <translation>Evaluadas con {rows:,} filas reservadas.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>Left out for lack of a value: {rows:,}.</source>
   <translation>Omitidas por falta de un valor: {rows:,}.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>The unlabelled rows hold ore too, so accuracy cannot be known, and ROC area and KS are lower bounds.</source>
   <translation>Las filas sin etiqueta también contienen mineral, así que no se puede conocer la exactitud, y el área ROC y el KS son cotas inferiores.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>Accuracy</source>
   <translation>Exactitud</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>Ore called ore</source>
   <translation>Mineral dado por mineral</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>Waste called ore</source>
   <translation>Estéril dado por mineral</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>ROC area</source>
   <translation>Área ROC</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>Known ore called ore</source>
   <translation>Mineral conocido dado por mineral</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>Unlabelled called ore</source>
   <translation>Sin etiqueta dado por mineral</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>ROC area, at least</source>
   <translation>Área ROC, al menos</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>KS, at least</source>
   <translation>KS, al menos</translation>
  </message>
  <message>
   <location filename="../../learning/rules/describing.py" />
   <source>Leaves</source>
   <translation>Hojas</translation>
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
   <translation>{path}: la columna «{name}» no contiene números.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/features.py" />
   <source>{path} has no iron for the preset, such as TFe, Fe, FeOT, or FeO with Fe2O3.</source>
   <translation>{path} no tiene hierro para el preajuste, como TFe, Fe, FeOT, o FeO con Fe2O3.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/features.py" />
   <source>{path}: choose the columns to learn from.</source>
   <translation>{path}: elija las columnas de las que aprender.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/features.py" />
   <source>The rules need {name}, which cannot be derived from the iron in {path}.</source>
   <translation>Las reglas necesitan {name}, que no se puede derivar del hierro de {path}.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/features.py" />
   <source>“{found}” is read as {name}.</source>
   <translation>«{found}» se lee como {name}.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/features.py" />
   <source>{path}: the rules need “{name}”, which could be any of {names}. Give one that name.</source>
   <translation>{path}: las reglas necesitan «{name}», que podría ser cualquiera de {names}. Dé ese nombre a una.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/fitting.py" />
   <source>Learned from {ore} rows of ore and {waste} of waste.</source>
   <translation>Aprendidas de {ore} filas de mineral y {waste} de estéril.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/fitting.py" />
   <source>Learned from {ore:,} rows of known ore. Of {unlabelled:,} unlabelled rows, the spies showed {reliable:,} to be waste. After {refits} fit(s), {found:,} look like ore.</source>
   <translation>Aprendidas de {ore:,} filas de mineral conocido. De {unlabelled:,} filas sin etiqueta, los espías mostraron que {reliable:,} son estéril. Tras {refits} ajuste(s), {found:,} (parece|parecen) mineral.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/iron.py" />
   <source>{name} cannot be derived: there is no {inputs}.</source>
   <translation>No se puede derivar {name}: no hay {inputs}.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/iron.py" />
   <source>{name} cannot be derived for any row.</source>
   <translation>No se puede derivar {name} para ninguna fila.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/iron.py" />
   <source>{name} allows only for {inputs}.</source>
   <translation>{name} solo tiene en cuenta {inputs}.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/labels.py" />
   <source>{path}, line {line}: “{text}” in column “{name}” is neither ore (1, yes), waste (0, no) nor empty. Say which values mean ore.</source>
   <translation>{path}, línea {line}: «{text}», en la columna «{name}», no es mineral (1, yes), estéril (0, no) ni vacío. Indique qué valores significan mineral.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/model.py" />
   <source>{ore} ore, {waste} waste, {undecided} undecided for lack of a value.</source>
   <translation>{ore} de mineral, {waste} de estéril, {undecided} sin decidir por falta de un valor.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/pruning.py" />
   <source>Pruning the tree by cross-validation</source>
   <translation>Podando el árbol por validación cruzada</translation>
  </message>
  <message>
   <location filename="../../learning/rules/rock_labels.py" />
   <source>No rock of {project} has an assay yet.</source>
   <translation>Ninguna roca de {project} tiene aún un ensayo.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/rock_labels.py" />
   <source>The ore rules use “{name}”, which is not a grade with a unit, so they cannot judge assayed rocks. Give it a heading such as “Zn (%)” and learn them again.</source>
   <translation>Las reglas de mineral usan «{name}», que no es una ley con unidad, así que no pueden evaluar rocas ensayadas. Dele un encabezado como «Zn (%)» y vuelva a aprenderlas.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/rock_labels.py" />
   <source>The ore rules need {symbol}, for which no rock of {project} is assayed.</source>
   <translation>Las reglas de mineral necesitan {symbol}, que no se ha ensayado en ninguna roca de {project}.</translation>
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
   <translation>Leyendo las columnas</translation>
  </message>
  <message>
   <location filename="../../learning/rules/training.py" />
   <source>Rows with none of the values are left out: {count}.</source>
   <translation>Se omiten las filas sin ninguno de los valores: {count}.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/training.py" />
   <source>{path}: no short rules on these columns tell the ore from the waste. If the rows taken as waste are only unlabelled, learn again with the rest as unknown.</source>
   <translation>{path}: ninguna regla breve sobre estas columnas distingue el mineral del estéril. Si las filas tomadas por estéril solo carecen de etiqueta, vuelva a aprender con el resto como desconocido.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/training.py" />
   <source>{path}: no short rules on these columns tell the known ore from the other rows.</source>
   <translation>{path}: ninguna regla breve sobre estas columnas distingue el mineral conocido de las demás filas.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/training.py" />
   <source>{count} row(s) (is|are) undecided, mostly for lack of {name}. Rules learned without it may decide more.</source>
   <translation>{count} fila(s) (queda|quedan) sin decidir, sobre todo por falta de {name}. Unas reglas aprendidas sin esa columna podrían decidir más.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/training.py" />
   <source>{path}: rules can be learned from at most {rows} rows and {columns} columns.</source>
   <translation>{path}: se pueden aprender reglas de {rows} filas y {columns} columnas como máximo.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/training.py" />
   <source>{path}: learning needs at least {least} rows of known ore and {least} others, with values in the chosen columns. There are {ore} and {others}.</source>
   <translation>{path}: aprender necesita al menos {least} filas de mineral conocido y otras {least}, con valores en las columnas elegidas. Hay {ore} y {others}.</translation>
  </message>
  <message>
   <location filename="../../learning/rules/unlabelled.py" />
   <source>Hiding spies among the unlabelled rows</source>
   <translation>Ocultando espías entre las filas sin etiqueta</translation>
  </message>
  <message>
   <location filename="../../learning/rules/unlabelled.py" />
   <source>Labelling the unlabelled rows</source>
   <translation>Etiquetando las filas sin etiqueta</translation>
  </message>
  <message>
   <location filename="../../learning/samples.py" />
   <source>No rock was found in {picture}.</source>
   <translation>No se encontró ninguna roca en {picture}.</translation>
  </message>
  <message>
   <location filename="../../learning/tile_networks.py" />
   <source>Training, epoch {epoch}</source>
   <translation>Entrenando, época {epoch}</translation>
  </message>
  <message>
   <location filename="../../learning/vgg.py" />
   <source>Training VGG-19, step {step} of {steps}</source>
   <translation>Entrenando VGG-19, paso {step} de {steps}</translation>
  </message>
  <message>
   <location filename="../../line/light.py" />
   <source>The light has drifted by {drift:+.0%} from what the model expects. Check the lamps, the lens and the exposure.</source>
   <translation>La luz se ha desviado un {drift:+.0%} de lo que espera el modelo. Revise las lámparas, el lente y la exposición.</translation>
  </message>
  <message>
   <location filename="../../line/line.py" />
   <source>The belt is faster than is safe for this bench. Slow it down.</source>
   <translation>La cinta va más rápido de lo seguro para este banco. Reduzca su velocidad.</translation>
  </message>
  <message>
   <location filename="../../line/line.py" />
   <source>The belt's speed must be above 0 m/s.</source>
   <translation>La velocidad de la cinta debe ser mayor que 0 m/s.</translation>
  </message>
  <message>
   <location filename="../../line/line.py" />
   <source>This belt runs at {speed:g} m/s at most.</source>
   <translation>Esta cinta va a {speed:g} m/s como máximo.</translation>
  </message>
  <message>
   <location filename="../../line/line.py" />
   <source>The camera's frame rate has not been measured yet. Try again.</source>
   <translation>Aún no se ha medido la cadencia de la cámara. Vuelva a intentarlo.</translation>
  </message>
  <message>
   <location filename="../../line/line.py" />
   <source>The highest safe speed is {safe:.2f} m/s. {limit}</source>
   <translation>La velocidad máxima segura es {safe:.2f} m/s. {limit}</translation>
  </message>
  <message>
   <location filename="../../line/line.py" />
   <source>This bench has no controller, and so no valves to arm.</source>
   <translation>Este banco no tiene controlador, y por tanto tampoco válvulas que armar.</translation>
  </message>
  <message>
   <location filename="../../line/line.py" />
   <source>Measure the scale in the set-up guide before arming the valves.</source>
   <translation>Mida la escala en la guía de puesta a punto antes de armar las válvulas.</translation>
  </message>
  <message>
   <location filename="../../line/line.py" />
   <source>Start the belt before the timing shot.</source>
   <translation>Arranque la cinta antes del disparo de prueba.</translation>
  </message>
  <message>
   <location filename="../../line/line.py" />
   <source>The camera's frames are out of step with its exposure signal. Check the wire between camera and controller, and that no other program is slowing the computer.</source>
   <translation>Los fotogramas de la cámara están desfasados de su señal de exposición. Revise el cable entre cámara y controlador, y que ningún otro programa esté frenando el equipo.</translation>
  </message>
  <message>
   <location filename="../../line/recording.py" />
   <source>{path} holds no whole frame.</source>
   <translation>{path} no contiene ningún fotograma completo.</translation>
  </message>
  <message>
   <location filename="../../line/run_log.py" />
   <source>The project's disk has less than {size} MB free. Make room, or delete old runs.</source>
   <translation>Al disco del proyecto le quedan menos de {size} MB. Libere espacio o elimine corridas antiguas.</translation>
  </message>
  <message>
   <location filename="../../line/safe_speed.py" />
   <source>At {fps:.1f} frames a second, a faster belt could carry a rock of {size:.0f} mm past without one whole picture. Raise the frame rate or lengthen the view.</source>
   <translation>A {fps:.1f} fotogramas por segundo, una cinta más rápida podría pasar una roca de {size:.0f} mm sin una sola imagen entera. Suba la cadencia o alargue el campo de visión.</translation>
  </message>
  <message>
   <location filename="../../line/safe_speed.py" />
   <source>A faster belt would bring rocks to the ejector, {distance:.0f} mm from the camera, before their valve could open. Move the ejector further away.</source>
   <translation>Una cinta más rápida llevaría las rocas al eyector, a {distance:.0f} mm de la cámara, antes de que su válvula pudiera abrirse. Aleje el eyector.</translation>
  </message>
  <message>
   <location filename="../../line/watchdog.py" />
   <source>The camera has fallen silent. Check its cable, then reconnect.</source>
   <translation>La cámara dejó de responder. Revise su cable y reconecte.</translation>
  </message>
  <message>
   <location filename="../../line/watchdog.py" />
   <source>Frames are not being judged in time. Close other programs, or choose a faster model.</source>
   <translation>Los fotogramas no se juzgan a tiempo. Cierre otros programas o elija un modelo más rápido.</translation>
  </message>
  <message>
   <location filename="../../line/watchdog.py" />
   <source>Frames are not being judged any more. Close other programs, then reconnect.</source>
   <translation>Los fotogramas han dejado de juzgarse. Cierre otros programas y reconecte.</translation>
  </message>
  <message>
   <location filename="../../line/watchdog.py" />
   <source>The belt does not move forwards. Check the drive, the encoder and the belt's direction in the set-up.</source>
   <translation>La cinta no avanza. Revise el variador, el encóder y el sentido de la cinta en la puesta a punto.</translation>
  </message>
  <message>
   <location filename="../../metallurgy/grades.py" />
   <source>“{term}” is not a new metal with its factor. Write it like Ag + 81 × Au.</source>
   <translation>«{term}» no es un metal nuevo con su factor. Escríbalo como Ag + 81 × Au.</translation>
  </message>
  <message>
   <location filename="../../metallurgy/rock_size.py" />
   <source>Rock {number} is oversize: {size:.0f} mm, and the limit is {limit:g} mm.</source>
   <translation>La roca {number} tiene sobretamaño: {size:.0f} mm, y el límite es {limit:g} mm.</translation>
  </message>
  <message>
   <location filename="../../metallurgy/rock_size.py" />
   <source>Rock {number} is a slab: {length:.0f} mm long and {width:.0f} mm wide.</source>
   <translation>La roca {number} es una laja: {length:.0f} mm de largo y {width:.0f} mm de ancho.</translation>
  </message>
  <message>
   <location filename="../../metallurgy/rock_size.py" />
   <source>“{text}” is not a list of 1 to {most} sieve sizes, such as 12.5 19 25.</source>
   <translation>«{text}» no es una lista de 1 a {most} aberturas de tamiz, como 12,5 19 25.</translation>
  </message>
  <message>
   <location filename="../../project/assays.py" />
   <source>The results in {name} are already in the project, from {earlier}.</source>
   <translation>Los resultados de {name} ya están en el proyecto, procedentes de {earlier}.</translation>
  </message>
  <message>
   <location filename="../../project/backup.py" />
   <source>A backup cannot lie inside the project. Choose another folder or disk.</source>
   <translation>Un respaldo no puede estar dentro del proyecto. Elija otra carpeta u otro disco.</translation>
  </message>
  <message>
   <location filename="../../project/backup.py" />
   <source>The backup in {folder} failed: {cause}.</source>
   <translation>Falló el respaldo en {folder}: {cause}.</translation>
  </message>
  <message>
   <location filename="../../project/backup.py" />
   <source>The backup needs {needed:,.0f} MB, but {folder} has only {free:,.0f} MB free.</source>
   <translation>La copia de seguridad necesita {needed:,.0f} MB, pero {folder} solo tiene {free:,.0f} MB libres.</translation>
  </message>
  <message>
   <location filename="../../project/backup.py" />
   <source>Copying and checking {name}</source>
   <translation>Copiando y verificando {name}</translation>
  </message>
  <message>
   <location filename="../../project/backup.py" />
   <source>The backup failed: {path} reads back changed.</source>
   <translation>Falló el respaldo: {path} ha cambiado al releerlo.</translation>
  </message>
  <message>
   <location filename="../../project/bins.py" />
   <source>A bin needs a sample ID, by which its assay finds it.</source>
   <translation>Una tolva necesita un ID de muestra, con el que se le asigna su ensayo.</translation>
  </message>
  <message>
   <location filename="../../project/bins.py" />
   <source>A rock or another bin already has the ID {name}.</source>
   <translation>Una roca u otra tolva ya tiene el ID {name}.</translation>
  </message>
  <message>
   <location filename="../../project/campaign.py" />
   <source>This very picture is already a view of {name}.</source>
   <translation>Esta misma imagen ya es una vista de {name}.</translation>
  </message>
  <message>
   <location filename="../../project/campaign.py" />
   <source>Scan or type a sample ID first.</source>
   <translation>Primero escanee o escriba un ID de muestra.</translation>
  </message>
  <message>
   <location filename="../../project/campaign.py" />
   <source>{count} rocks are in view. Send one at a time.</source>
   <translation>Hay {count} rocas a la vista. Envíelas de una en una.</translation>
  </message>
  <message>
   <location filename="../../project/campaign.py" />
   <source>The rock is cut by the edge of the picture.</source>
   <translation>La roca queda cortada por el borde de la imagen.</translation>
  </message>
  <message>
   <location filename="../../project/campaign.py" />
   <source>A rock passed before it had an ID, and was not kept.</source>
   <translation>Pasó una roca antes de tener ID, y no se guardó.</translation>
  </message>
  <message>
   <location filename="../../project/campaign.py" />
   <source>A rock passed after the last side of {name}, and was not kept.</source>
   <translation>Pasó una roca tras la última cara de {name}, y no se guardó.</translation>
  </message>
  <message>
   <location filename="../../project/campaign.py" />
   <source>{name} still lacks side {side}. Send it past the camera again.</source>
   <translation>A {name} aún le falta la cara {side}. Pásela otra vez ante la cámara.</translation>
  </message>
  <message>
   <location filename="../../project/classes.py" />
   <source>A project may have up to {limit} classes.</source>
   <translation>Un proyecto puede tener hasta {limit} clases.</translation>
  </message>
  <message>
   <location filename="../../project/classes.py" />
   <source>There is already a class named {name}.</source>
   <translation>Ya hay una clase llamada {name}.</translation>
  </message>
  <message>
   <location filename="../../project/classes.py" />
   <source>The key {key} already tags {name}.</source>
   <translation>La tecla {key} ya etiqueta {name}.</translation>
  </message>
  <message>
   <location filename="../../project/classes.py" />
   <source>The project has no class named {name}.</source>
   <translation>El proyecto no tiene ninguna clase llamada {name}.</translation>
  </message>
  <message>
   <location filename="../../project/confounds.py" />
   <source>{name} was mostly photographed on other days ({days}) than the other classes, so a model may learn the day and not the rock. Capture some of each class on one day.</source>
   <translation>{name} se fotografió sobre todo en días ({days}) distintos de las demás clases, así que un modelo podría aprender el día y no la roca. Capture algunas de cada clase un mismo día.</translation>
  </message>
  <message>
   <location filename="../../project/confounds.py" />
   <source>{name} was mostly photographed wet and the other classes dry, so a model may learn the wetness and not the rock. Capture all classes alike.</source>
   <translation>{name} se fotografió sobre todo húmeda y las demás clases secas, así que un modelo podría aprender la humedad y no la roca. Capture todas las clases igual.</translation>
  </message>
  <message>
   <location filename="../../project/confounds.py" />
   <source>{name} was mostly photographed dry and the other classes wet, so a model may learn the wetness and not the rock. Capture all classes alike.</source>
   <translation>{name} se fotografió sobre todo seca y las demás clases húmedas, así que un modelo podría aprender la humedad y no la roca. Capture todas las clases igual.</translation>
  </message>
  <message>
   <location filename="../../project/dispatch.py" />
   <source>Checking {name}</source>
   <translation>Revisando {name}</translation>
  </message>
  <message>
   <location filename="../../project/dispatch.py" />
   <source>a sharp view</source>
   <translation>una vista nítida</translation>
  </message>
  <message>
   <location filename="../../project/dispatch.py" />
   <source>a tag</source>
   <translation>una etiqueta</translation>
  </message>
  <message>
   <location filename="../../project/dispatch.py" />
   <source>a mass</source>
   <translation>una masa</translation>
  </message>
  <message>
   <location filename="../../project/dispatch.py" />
   <source>a unique ID</source>
   <translation>un ID único</translation>
  </message>
  <message>
   <location filename="../../project/dispatch.py" />
   <source>No rock is ready to go to the laboratory.</source>
   <translation>Ninguna roca está lista para ir al laboratorio.</translation>
  </message>
  <message>
   <location filename="../../project/editing.py" />
   <source>{rock} has only this view.</source>
   <translation>{rock} solo tiene esta vista.</translation>
  </message>
  <message>
   <location filename="../../project/editing.py" />
   <source>This picture holds several rocks, so each needs an outline of its own.</source>
   <translation>Esta imagen contiene varias rocas, así que cada una necesita su propio contorno.</translation>
  </message>
  <message>
   <location filename="../../project/editing.py" />
   <source>{first} and {second} each have an assay, so they cannot be one rock.</source>
   <translation>{first} y {second} tienen cada una su ensayo, así que no pueden ser una sola roca.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/annotation_files.py" />
   <source>{path} has more than {limit:,} shapes and points.</source>
   <translation>{path} tiene más de {limit:,} formas y puntos.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/annotations.py" />
   <source>{file} lacks its picture, {picture}.</source>
   <translation>A {file} le falta su imagen, {picture}.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/annotations.py" />
   <source>{path} outlines more than {limit:,} rocks in one picture.</source>
   <translation>{path} contornea más de {limit:,} rocas en una sola imagen.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/annotations.py" />
   <source>{file} was drawn on a picture of another size than {picture}.</source>
   <translation>{file} se dibujó sobre una imagen de distinto tamaño que {picture}.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/annotations.py" />
   <source>{path} outlines more than the limit of {limit} megapixels in one picture.</source>
   <translation>{path} contornea más del límite de {limit} megapíxeles en una imagen.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/exporting.py" />
   <source>{folder} has no rocks to export.</source>
   <translation>{folder} no tiene rocas que exportar.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/exporting.py" />
   <source>Exporting {name}</source>
   <translation>Exportando {name}</translation>
  </message>
  <message>
   <location filename="../../project/exchange/exporting.py" />
   <source>No rock is found in {name}; draw its outline.</source>
   <translation>No se encuentra ninguna roca en {name}; dibuje su contorno.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/exporting.py" />
   <source>{path} is not an empty folder. Choose a new one.</source>
   <translation>{path} no es una carpeta vacía. Elija una nueva.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/importing.py" />
   <source>Imported {views} view(s) and {rocks} new rock(s); skipped {duplicates} duplicate(s) and {problems} bad input(s).</source>
   <translation>Importado: {views} vista(s) y {rocks} roca(s) nueva(s). Omitido: {duplicates} duplicado(s) y {problems} entrada(s) no válida(s).</translation>
  </message>
  <message>
   <location filename="../../project/exchange/importing.py" />
   <source>The memory ran out on {name}. Import it alone.</source>
   <translation>Se agotó la memoria con {name}. Impórtelo por separado.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/importing.py" />
   <source>{name} is the same picture as {other}, and is not added twice.</source>
   <translation>{name} es la misma imagen que {other}, y no se añade dos veces.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/importing.py" />
   <source>{name} is filed as {tag}, but its rock {rock} keeps the tag {kept}.</source>
   <translation>{name} figura como {tag}, pero su roca {rock} conserva la etiqueta {kept}.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/importing.py" />
   <source>Group {group} joins group {kept}, as both hold the rock of {name}.</source>
   <translation>El grupo {group} se une al grupo {kept}, pues ambos contienen la roca de {name}.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/loading.py" />
   <source>{mask} is not the size of {path}.</source>
   <translation>{mask} no tiene el tamaño de {path}.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/loading.py" />
   <source>The mask {mask} marks no rock.</source>
   <translation>La máscara {mask} no marca ninguna roca.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sample_table.py" />
   <source>{path} gives no picture a group.</source>
   <translation>{path} no asigna grupo a ninguna imagen.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sample_table.py" />
   <source>{path}, line {line}: “{name}” could be {first} or {second}.</source>
   <translation>{path}, línea {line}: «{name}» podría ser {first} o {second}.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sample_table.py" />
   <source>{path}, line {line}: “{name}” is listed twice, with different values.</source>
   <translation>{path}, línea {line}: «{name}» aparece dos veces, con valores distintos.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sample_table.py" />
   <source>{path} names none of the pictures, such as {name}.</source>
   <translation>{path} no nombra ninguna de las imágenes, como {name}.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sample_table.py" />
   <source>{path} names {count} file(s) that (is|are) not among the pictures, such as {name}.</source>
   <translation>{path} nombra {count} archivo(s) que no (está|están) entre las imágenes, como {name}.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sample_table.py" />
   <source>{path} leaves out {count} picture(s), such as {name}.</source>
   <translation>{path} omite {count} (imagen|imágenes), como {name}.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sample_table.py" />
   <source>{path}, line {line}: “{text}” cannot stand in column “{name}”.</source>
   <translation>{path}, línea {line}: «{text}» no es válido en la columna «{name}».</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sources.py" />
   <source>{path} does not exist.</source>
   <translation>{path} no existe.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sources.py" />
   <source>{folder} is a project, not a folder of photographs.</source>
   <translation>{folder} es un proyecto, no una carpeta de fotografías.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sources.py" />
   <source>{path} holds no JPEG, PNG, TIFF or BMP pictures.</source>
   <translation>{path} no contiene imágenes JPEG, PNG, TIFF o BMP.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sources.py" />
   <source>All pictures are taken as the class {name}. If its subfolders are the classes, import that folder instead.</source>
   <translation>Todas las imágenes se toman como de la clase {name}. Si sus subcarpetas son las clases, importe esa carpeta.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sources.py" />
   <source>{path} has {count} subfolders or labels; the limit is {limit} classes.</source>
   <translation>{path} tiene {count} subcarpetas o etiquetas; el límite es de {limit} clases.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sources.py" />
   <source>The class folder {path} is empty.</source>
   <translation>La carpeta de clase {path} está vacía.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sources.py" />
   <source>{path} holds no Labelme or COCO outlines.</source>
   <translation>{path} no contiene contornos Labelme o COCO.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sources.py" />
   <source>{path} has a mask for none of the pictures, such as {name}.</source>
   <translation>{path} no tiene máscara para ninguna de las imágenes, como {name}.</translation>
  </message>
  <message>
   <location filename="../../project/exchange/sources.py" />
   <source>{path} has no mask for {count} picture(s), such as {name}.</source>
   <translation>{path} no tiene máscara para {count} (imagen|imágenes), como {name}.</translation>
  </message>
  <message>
   <location filename="../../project/masses.py" />
   <source>{path} needs a column “Sample ID” and a column “Mass (g)”.</source>
   <translation>{path} necesita una columna «Sample ID» y una columna «Mass (g)».</translation>
  </message>
  <message>
   <location filename="../../project/masses.py" />
   <source>{path}, line {line}: “{text}” is not a mass.</source>
   <translation>{path}, línea {line}: «{text}» no es una masa.</translation>
  </message>
  <message>
   <location filename="../../project/masses.py" />
   <source>{path}, line {line}: “{name}” is listed twice, with different masses.</source>
   <translation>{path}, línea {line}: «{name}» aparece dos veces, con masas distintas.</translation>
  </message>
  <message>
   <location filename="../../project/matching.py" />
   <source>{count} rocks share this ID</source>
   <translation>{count} rocas comparten este ID</translation>
  </message>
  <message>
   <location filename="../../project/matching.py" />
   <source>No rock or bin has this ID</source>
   <translation>Ninguna roca ni tolva tiene este ID</translation>
  </message>
  <message>
   <location filename="../../project/matching.py" />
   <source>Read {rows} result(s): {matched} matched a rock, {reissued} superseded an older one.</source>
   <translation>Se (leyó|leyeron) {rows} resultado(s): {matched} con roca asignada, {reissued} en reemplazo de uno anterior.</translation>
  </message>
  <message>
   <location filename="../../project/matching.py" />
   <source>Photographs have these names: press Match by file name, in Certificates.</source>
   <translation>Hay fotografías con estos nombres: pulse Asignar por nombre de archivo, en Certificados.</translation>
  </message>
  <message>
   <location filename="../../project/matching.py" />
   <source>No {grade} yet, for want of {metals}: {names}.</source>
   <translation>Aún sin {grade}, por falta de {metals}: {names}.</translation>
  </message>
  <message>
   <location filename="../../project/matching.py" />
   <source>Failed quality control: {names}.</source>
   <translation>No pasaron el control de calidad: {names}.</translation>
  </message>
  <message>
   <location filename="../../project/proposals.py" />
   <source>Outlining {name}</source>
   <translation>Contorneando {name}</translation>
  </message>
  <message>
   <location filename="../../project/runs.py" />
   <source>{folder} has no run {run}.</source>
   <translation>{folder} no tiene la corrida {run}.</translation>
  </message>
  <message>
   <location filename="../../project/runs.py" />
   <source>The settings of run {run} are damaged.</source>
   <translation>Los ajustes de la corrida {run} están dañados.</translation>
  </message>
  <message>
   <location filename="../../project/sizes.py" />
   <source>{name} (simulated)</source>
   <translation>{name} (simulada)</translation>
  </message>
  <message>
   <location filename="../../project/store.py" />
   <source>{folder} already holds a project.</source>
   <translation>{folder} ya contiene un proyecto.</translation>
  </message>
  <message>
   <location filename="../../project/store.py" />
   <source>{folder} cannot be created: {cause}.</source>
   <translation>No se puede crear {folder}: {cause}.</translation>
  </message>
  <message>
   <location filename="../../project/store.py" />
   <source>{folder} is not a benchsort project.</source>
   <translation>{folder} no es un proyecto de benchsort.</translation>
  </message>
  <message>
   <location filename="../../project/store.py" />
   <source>{path} is damaged.</source>
   <translation>{path} está dañado.</translation>
  </message>
  <message>
   <location filename="../../project/store.py" />
   <source>{folder} was saved by a newer version of benchsort. Update benchsort to open it.</source>
   <translation>{folder} se guardó con una versión más reciente de benchsort. Actualice benchsort para abrirlo.</translation>
  </message>
  <message>
   <location filename="../../project/store.py" />
   <source>{path} is missing. Open a backup.</source>
   <translation>Falta {path}. Abra un respaldo.</translation>
  </message>
  <message>
   <location filename="../../project/store.py" />
   <source>The {key} settings of {folder} are damaged.</source>
   <translation>Los ajustes {key} de {folder} están dañados.</translation>
  </message>
  <message>
   <location filename="../../project/store.py" />
   <source>{path} cannot be read or saved: {cause}.</source>
   <translation>No se puede leer o guardar {path}: {cause}.</translation>
  </message>
  <message>
   <location filename="../../project/store.py" />
   <source>The project names {path}, a file outside its folder.</source>
   <translation>El proyecto nombra {path}, un archivo fuera de su carpeta.</translation>
  </message>
  <message>
   <location filename="../../project/store.py" />
   <source>{folder} is open in another copy of benchsort. Close it there first.</source>
   <translation>{folder} está abierto en otra copia de benchsort. Ciérrelo primero allí.</translation>
  </message>
  <message>
   <location filename="../../project/strokes.py" />
   <source>That would leave nothing of the rock. Remove the rock instead.</source>
   <translation>Así no quedaría nada de la roca. Mejor quite la roca.</translation>
  </message>
  <message>
   <location filename="../../project/strokes.py" />
   <source>Draw inside the picture.</source>
   <translation>Dibuje dentro de la imagen.</translation>
  </message>
  <message>
   <location filename="../../project/strokes.py" />
   <source>Draw the line right across the rock, from belt to belt.</source>
   <translation>Trace la línea de lado a lado de la roca, de cinta a cinta.</translation>
  </message>
  <message>
   <location filename="../../project/view_sizes.py" />
   <source>Measuring the assayed rocks</source>
   <translation>Midiendo las rocas ensayadas</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>Only {count} photographed rock(s) (has|have) results for {metals}; at least {fewest} are needed. Import assays, or choose other metals in Assays.</source>
   <translation>Solo {count} roca(s) fotografiada(s) (tiene|tienen) resultados de {metals}; se necesitan al menos {fewest}. Importe ensayos o elija otros metales en Ensayos.</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>The mass of {count} rock(s) is estimated from (its|their) size.</source>
   <translation>La masa de {count} roca(s) se estima a partir de su tamaño.</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>{count} rock(s) (has|have) no mass or scale, and count(s|) as equally heavy.</source>
   <translation>{count} roca(s) no (tiene|tienen) masa ni escala, y se (le|les) supone igual peso.</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>{count} assayed rock(s) (is|are) left out, for want of a metal's result or a prediction.</source>
   <translation>Se (omite|omiten) {count} roca(s) ensayada(s), por falta del resultado de un metal o de una predicción.</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>No unsorted fines are allowed for: the feed is the sorter's feed.</source>
   <translation>No se consideran finos sin clasificar: la alimentación es la del clasificador.</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>Fines with no grade entered are taken to have the grade of the rocks.</source>
   <translation>A los finos sin ley ingresada se les supone la ley de las rocas.</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>the feed's class shares have not been entered</source>
   <translation>no se han ingresado las proporciones de las clases en la alimentación</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>some assayed rocks have no tag</source>
   <translation>algunas rocas ensayadas no tienen etiqueta</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>no rock of class {name} has an assay</source>
   <translation>ninguna roca de la clase {name} tiene ensayo</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>class {name} has no share of the feed</source>
   <translation>la clase {name} no tiene proporción en la alimentación</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>Size not known</source>
   <translation>Tamaño desconocido</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>{low:g} mm and over</source>
   <translation>{low:g} mm o más</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>Under {high:g} mm</source>
   <translation>Menos de {high:g} mm</translation>
  </message>
  <message>
   <location filename="../../reports/analysis.py" />
   <source>{low:g}–{high:g} mm</source>
   <translation>{low:g}–{high:g} mm</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>Share of feed mass in the ore bin</source>
   <translation>Parte de la masa alimentada en la tolva de mineral</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>Share of feed {metal} in the ore bin</source>
   <translation>Parte del {metal} alimentado en la tolva de mineral</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>Upgrade</source>
   <translation>Razón de enriq.</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>Feed {grade}</source>
   <translation>Alimentación, {grade}</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>Ore bin {grade}</source>
   <translation>Tolva de mineral, {grade}</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>Waste bin {grade}</source>
   <translation>Tolva de estéril, {grade}</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>Figure</source>
   <translation>Indicador</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>Predicted from the assayed rocks</source>
   <translation>Previsto según las rocas ensayadas</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>95 % interval</source>
   <translation>Intervalo del 95 %</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>Estimated by the camera</source>
   <translation>Estimado por la cámara</translation>
  </message>
  <message>
   <location filename="../../reports/bin_balance.py" />
   <source>Actual</source>
   <translation>Real</translation>
  </message>
  <message>
   <location filename="../../reports/chart_painter.py" />
   <source>{tick:z,.10g}</source>
   <translation>{tick:z,.10g}</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Recovery against mass pull</source>
   <translation>Recuperación y rendimiento en masa</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Mass pull (% of feed mass)</source>
   <translation>Rendimiento en masa (%)</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Recovery (% of feed {metal})</source>
   <translation>Recuperación de {metal} (%)</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>This sorter</source>
   <translation>Este clasificador</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Perfect sorter</source>
   <translation>Clasificador perfecto</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>No sorting</source>
   <translation>Sin clasificar</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Product grade against recovery</source>
   <translation>Ley del producto y recuperación</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Product {grade}</source>
   <translation>Producto, {grade}</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Best point</source>
   <translation>Punto óptimo</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Gain over not sorting</source>
   <translation>Ganancia frente a no clasificar</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Threshold (a rock's score, %)</source>
   <translation>Umbral (puntaje de la roca, %)</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Gain ({currency} a tonne of feed)</source>
   <translation>Ganancia ({currency}/t alimentada)</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Recovery in each size fraction</source>
   <translation>Recuperación por fracción de tamaño</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Mass pull (% of the fraction's mass)</source>
   <translation>Rendimiento en masa (% de la fracción)</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Recovery (% of the fraction's {metal})</source>
   <translation>Recuperación (% del {metal} de la fracción)</translation>
  </message>
  <message>
   <location filename="../../reports/charts.py" />
   <source>Grade of each rock, by class</source>
   <translation>Ley de cada roca, por clase</translation>
  </message>
  <message>
   <location filename="../../reports/document.py" />
   <source>{number}</source>
   <translation>{number}</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Blank</source>
   <translation>Blanco</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Certified value</source>
   <translation>Valor certificado</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Duplicate</source>
   <translation>Duplicado</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>weighed</source>
   <translation>pesada</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>estimated</source>
   <translation>estimada</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>assumed</source>
   <translation>supuesta</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Mass (kg)</source>
   <translation>Masa (kg)</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Mean {grade}</source>
   <translation>Media {grade}</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Median</source>
   <translation>Mediana</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Lowest</source>
   <translation>Mínima</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Highest</source>
   <translation>Máxima</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Rocks over cut-off</source>
   <translation>Sobre corte</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>All</source>
   <translation>Todas</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Type</source>
   <translation>Tipo</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Mass is</source>
   <translation>La masa es</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>By assay</source>
   <translation>Por ensayo</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Imported</source>
   <translation>Importado</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Fingerprint</source>
   <translation>Huella</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>FAILED</source>
   <translation>NO CUMPLE</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Nothing to compare</source>
   <translation>Nada que comparar</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Passed</source>
   <translation>Cumple</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Control</source>
   <translation>Control</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Metal</source>
   <translation>Metal</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Found (g/t)</source>
   <translation>Hallado (g/t)</translation>
  </message>
  <message>
   <location filename="../../reports/grade_tables.py" />
   <source>Expected, or limit (g/t)</source>
   <translation>Esperado, o límite (g/t)</translation>
  </message>
  <message>
   <location filename="../../reports/inputs.py" />
   <source>No rock has an assay yet. Import a laboratory certificate.</source>
   <translation>Aún ninguna roca tiene ensayo. Importe un certificado de laboratorio.</translation>
  </message>
  <message>
   <location filename="../../reports/inputs.py" />
   <source>The project has no model yet. Train one.</source>
   <translation>El proyecto aún no tiene modelo. Entrene uno.</translation>
  </message>
  <message>
   <location filename="../../reports/inputs.py" />
   <source>The model has not been evaluated on the rocks as they are now.</source>
   <translation>El modelo no se ha evaluado con las rocas tal como están ahora.</translation>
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
   <translation>Mayoría: decide la clase dominante de la roca</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Ore by majority, or from a score of {percent} for {name}</source>
   <translation>Mineral por mayoría, o desde un puntaje de {percent} para {name}</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Ore from an ore score of {percent}</source>
   <translation>Mineral desde un puntaje de mineral de {percent}</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>the feed</source>
   <translation>la alimentación</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>this fraction</source>
   <translation>esta fracción</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>of the mass of {base} goes to the plant</source>
   <translation>de la masa de {base}, a planta</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>of the {metal} in {base} goes to the plant</source>
   <translation>del {metal} de {base}, a planta</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>product grade over feed grade</source>
   <translation>ley producto / ley de cabeza</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Feed grade</source>
   <translation>Ley de cabeza</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Product grade</source>
   <translation>Ley producto</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Reject grade</source>
   <translation>Ley rechazo</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>needs prices and costs</source>
   <translation>faltan precios y costos</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>{currency} a tonne of feed, on rocks that did not choose it</source>
   <translation>{currency} por t alimentada, en rocas que no lo eligieron</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>{currency} a tonne of {base}, over not sorting</source>
   <translation>{currency} por t de {base}, frente a no clasificar</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Rock kept</source>
   <translation>Roca conservada</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Unsorted fines</source>
   <translation>Finos sin clasificar</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Product</source>
   <translation>Producto</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Reject</source>
   <translation>Rechazo</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Feed</source>
   <translation>Alimentación</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Share of feed mass</source>
   <translation>Parte de la masa</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Share of feed {metal}</source>
   <translation>Distribución de {metal}</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>This sample only, as {reason}. A feed of other make-up will differ.</source>
   <translation>Solo para esta muestra, ya que {reason}. Una alimentación de otra composición dará otro resultado.</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>The sample is weighted to the class shares of the mine's feed.</source>
   <translation>La muestra se pondera según las proporciones de las clases en la alimentación de la mina.</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>With only {count} rocks, even the intervals are rough.</source>
   <translation>Con solo {count} rocas, incluso los intervalos son aproximados.</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>All rocks of a class went the same way, so the intervals allow for no stray rock and are too narrow.</source>
   <translation>Todas las rocas de una clase fueron al mismo destino, así que los intervalos no prevén ninguna roca desviada y son demasiado estrechos.</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>The richest rock, {name}, holds {share} of the rocks' {metal}. Without it, recovery is {recovery}.</source>
   <translation>La roca más rica, {name}, contiene el {share} del {metal} de las rocas. Sin ella, la recuperación es del {recovery}.</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>Over-limit assays of {count} rock(s) count at their limit and hold {share} of the rocks' {metal}; the true share is higher.</source>
   <translation>Los ensayos sobre el límite de {count} roca(s) cuentan con el valor límite y contienen el {share} del {metal} de las rocas; la proporción real es mayor.</translation>
  </message>
  <message>
   <location filename="../../reports/outcome.py" />
   <source>No assay is over the laboratory's limit.</source>
   <translation>Ningún ensayo supera el límite del laboratorio.</translation>
  </message>
  <message>
   <location filename="../../reports/pdf.py" />
   <source>Page {page} of {pages}</source>
   <translation>Página {page} de {pages}</translation>
  </message>
  <message>
   <location filename="../../reports/report.py" />
   <source>Ore-sorting test work</source>
   <translation>Pruebas de clasificación de mineral</translation>
  </message>
  <message>
   <location filename="../../reports/report.py" />
   <source>{name} · {day:%Y-%m-%d}</source>
   <translation>{name} · {day:%Y-%m-%d}</translation>
  </message>
  <message>
   <location filename="../../reports/report.py" />
   <source>SIMULATED DATA</source>
   <translation>DATOS SIMULADOS</translation>
  </message>
  <message>
   <location filename="../../reports/report.py" />
   <source>This cannot be answered. {need}</source>
   <translation>No se puede responder. {need}</translation>
  </message>
  <message>
   <location filename="../../reports/report.py" />
   <source>Simulated rocks went into this report. It says nothing about any real ore.</source>
   <translation>Este informe incluye rocas simuladas. No dice nada sobre ningún mineral real.</translation>
  </message>
  <message>
   <location filename="../../reports/report.py" />
   <source>{count} of the laboratory's control samples failed; see Sample.</source>
   <translation>{count} de las muestras de control del laboratorio no (cumplió|cumplieron); vea Muestra.</translation>
  </message>
  <message>
   <location filename="../../reports/report.py" />
   <source>The rocks have changed since the model was trained. The figures are for its recipe on the rocks as they are now; train again to put that on the belt.</source>
   <translation>Las rocas han cambiado desde que se entrenó el modelo. Las cifras son de su receta con las rocas actuales; vuelva a entrenar para llevar eso a la cinta.</translation>
  </message>
  <message>
   <location filename="../../reports/report.py" />
   <source>{path} must end in .pdf or .xlsx.</source>
   <translation>{path} debe terminar en .pdf o .xlsx.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>Video</source>
   <translation>Video</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>Replay</source>
   <translation>Reproducción</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>As in the latest run, number {run}.</source>
   <translation>Como en la última corrida, la número {run}.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>As they stand now; no run has been made with them.</source>
   <translation>Tal como están ahora; no se ha hecho ninguna corrida con ellos.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>No run has been made. These are the settings of the simulated bench.</source>
   <translation>No se ha hecho ninguna corrida. Estos son los ajustes del banco simulado.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>Pictures</source>
   <translation>Imágenes</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>{exposure:g} µs exposure, {gain:g} dB gain, {fps:g} frames a second</source>
   <translation>{exposure:g} µs de exposición, {gain:g} dB de ganancia, {fps:g} fotogramas por segundo</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>{valves} valve(s), {distance:g} mm from the camera, {delay} ms delay, ejecting {stream}</source>
   <translation>{valves} válvula(s), a {distance:g} mm de la cámara, {delay} ms de retardo, eyectando {stream}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>waste</source>
   <translation>estéril</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>ore</source>
   <translation>mineral</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>{scale:.3g} pixels a mm</source>
   <translation>{scale:.3g} píxeles por mm</translation>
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
   <translation>Ajustes del banco</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>Run {number}, {time:%Y-%m-%d %H:%M}: {rocks:,} rock(s). Source: {source}</source>
   <translation>Corrida {number}, {time:%Y-%m-%d %H:%M}: {rocks:,} roca(s). Fuente: {source}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>These runs' bins were weighed and assayed whole. A gap from the prediction means that the run's feed was unlike the assayed rocks, or that rocks missed their bin.</source>
   <translation>Las tolvas de estas corridas se pesaron y ensayaron enteras. Una diferencia con la predicción indica que la alimentación de la corrida no era como las rocas ensayadas, o que hubo rocas que no cayeron en su tolva.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>The belt has not been run in this project, so no latency was measured.</source>
   <translation>La cinta no ha funcionado en este proyecto, así que no se midió la latencia.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>{text} Off the belt, one core sorted a typical frame in {time:.1f} ms.</source>
   <translation>{text} Fuera de la cinta, un núcleo clasificó un fotograma típico en {time:.1f} ms.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>Speed (m/s)</source>
   <translation>Velocidad (m/s)</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>Median (ms)</source>
   <translation>Mediana (ms)</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>99 % of frames within (ms)</source>
   <translation>99 % de los fotogramas en (ms)</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>Slowest (ms)</source>
   <translation>El más lento (ms)</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>{run}, {day:%Y-%m-%d}</source>
   <translation>{run}, {day:%Y-%m-%d}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/bench.py" />
   <source>From a frame's arrival to its decision, in the latest runs.</source>
   <translation>Desde la llegada de un fotograma hasta su decisión, en las últimas corridas.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>{side} pixels, {size:.1f} mm</source>
   <translation>{side} píxeles, {size:.1f} mm</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>{side} pixels</source>
   <translation>{side} píxeles</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>Recipe</source>
   <translation>Receta</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>Ore classes (training rocks)</source>
   <translation>Clases de mineral (rocas de entrenamiento)</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>Waste classes (training rocks)</source>
   <translation>Clases de estéril (rocas de entrenamiento)</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>The geologist's tags</source>
   <translation>Las etiquetas del geólogo</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>Ore against waste, rock by rock, over {splits} splits that each train on four fifths of the rocks and judge the rest. MCC is 1 for a faultless sorter and 0 for a guess. Assays are the harder test, as a rock's looks do not fix its grade.</source>
   <translation>Mineral frente a estéril, roca por roca, en {splits} particiones que entrenan con cuatro quintos de las rocas y evalúan el resto. El MCC es 1 para un clasificador sin fallos y 0 para el azar. Los ensayos son la prueba más dura, pues el aspecto de una roca no determina su ley.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>Scored against</source>
   <translation>Evaluado con</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>Ore rocks that are kept</source>
   <translation>Rocas de mineral conservadas</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>Waste rocks that are rejected</source>
   <translation>Rocas de estéril rechazadas</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>Kept rocks that are ore</source>
   <translation>Rocas conservadas que son mineral</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>Rejected rocks that are waste</source>
   <translation>Rocas rechazadas que son estéril</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>How the rocks of each tag were judged</source>
   <translation>Cómo se evaluaron las rocas de cada etiqueta</translation>
  </message>
  <message>
   <location filename="../../reports/sections/model.py" />
   <source>Taken for {name}</source>
   <translation>Tomadas por {name}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>Tags, masses and grades</source>
   <translation>Etiquetas, masas y leyes</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>Model file</source>
   <translation>Archivo del modelo</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>Its training data</source>
   <translation>Sus datos de entrenamiento</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>Written by</source>
   <translation>Generado por</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>Gain is the processing cost saved on the reject, less the revenue lost with it and the cost of sorting. Intervals come from resampling the rocks. A result below detection counts as half the limit. Each fingerprint changes if its data does.</source>
   <translation>La ganancia es el costo de proceso que se ahorra en el rechazo, menos los ingresos que se pierden con él y el costo de clasificar. Los intervalos proceden de remuestrear las rocas. Un resultado bajo el límite de detección cuenta como la mitad del límite. Cada huella cambia si cambian sus datos.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>What this report used</source>
   <translation>Datos usados en este informe</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>not entered</source>
   <translation>sin ingresar</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>{cost:,.10g} {currency} a tonne {what}</source>
   <translation>{cost:,.10g} {currency} por tonelada {what}</translation>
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
   <translation>{share} del metal alimentado a la planta</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>processed</source>
   <translation>procesada</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>sorted</source>
   <translation>clasificada</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>Classes' shares of feed mass</source>
   <translation>Proporción de las clases en la masa alimentada</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>{items}</source>
   <translation>{items}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/record.py" />
   <source>Unsorted fines' share of feed mass</source>
   <translation>Proporción de finos sin clasificar en la masa alimentada</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Does sorting pay?</source>
   <translation>¿Conviene clasificar?</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>The sorter rejects {mass} of the feed's mass, and with it {metal} of the feed's {name}. The grade sent to the plant goes from {feed} to {product} {unit}.</source>
   <translation>El clasificador rechaza el {mass} de la masa alimentada, y con ella el {metal} del {name} alimentado. La ley enviada a planta pasa de {feed} a {product} {unit}.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>From {count} assayed rocks, each judged by a model that was not trained on it. Ranges are 95 % intervals. {name} = {formula}.</source>
   <translation>Según {count} rocas ensayadas, cada una evaluada por un modelo que no se entrenó con ella. Los rangos son intervalos del 95 %. {name} = {formula}.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>What the answer rests on</source>
   <translation>En qué se basa la respuesta</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Every rock is taken to reach the bin meant for it. Capital cost is not counted.</source>
   <translation>Se supone que cada roca llega a la tolva que le corresponde. No se cuenta el costo de capital.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Prices and costs have not been entered, so this report gives no gain.</source>
   <translation>No se han ingresado precios ni costos, así que este informe no indica ganancia.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>on this sample only</source>
   <translation>solo con esta muestra</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>on this feed</source>
   <translation>con esta alimentación</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Yes, {scope}.</source>
   <translation>Sí, {scope}.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Yes, {scope}, once the threshold is changed.</source>
   <translation>Sí, {scope}, si se cambia el umbral.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>No, {scope}.</source>
   <translation>No, {scope}.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Not proven, {scope}.</source>
   <translation>No está demostrado, {scope}.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>{verdict} As the sorter is set now, the gain is {amount}.</source>
   <translation>{verdict} Con el ajuste actual del clasificador, la ganancia es de {amount}.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>{gain} {currency} a tonne of feed ({interval})</source>
   <translation>{gain} {currency} por tonelada alimentada ({interval})</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>No other threshold would have gained more on these rocks.</source>
   <translation>Ningún otro umbral habría ganado más con estas rocas.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>The most profitable threshold is a score of {threshold}. Scored on rocks that did not choose it, its gain is {amount}.</source>
   <translation>El umbral más rentable es un puntaje de {threshold}. Evaluado con rocas que no lo eligieron, su ganancia es de {amount}.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>A rock is kept once enough of its surface looks like ore. Raising that threshold rejects more mass and loses more metal. A perfect sorter knows every assay; no sorting splits the feed blindly. Shading is the 95 % interval.</source>
   <translation>Una roca se conserva cuando una parte suficiente de su superficie parece mineral. Subir ese umbral rechaza más masa y pierde más metal. Un clasificador perfecto conoce cada ensayo; sin clasificar, la alimentación se divide a ciegas. El sombreado es el intervalo del 95 %.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Along the curve</source>
   <translation>A lo largo de la curva</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>The top of a curve flatters itself. Scored on rocks that did not choose it, the best point gains {amount}.</source>
   <translation>El máximo de una curva resulta optimista. Evaluado con rocas que no lo eligieron, el punto óptimo gana {amount}.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Grade-recovery curves</source>
   <translation>Curvas ley-recuperación</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>{name}: {meaning}</source>
   <translation>{name}: {meaning}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>95 % low</source>
   <translation>95 %, inferior</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>95 % high</source>
   <translation>95 %, superior</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Curve</source>
   <translation>Curva</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>{threshold}, best</source>
   <translation>{threshold}, óptimo</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Share of feed mass kept</source>
   <translation>Rendimiento en masa</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Share of feed {metal} kept</source>
   <translation>Recuperación de {metal}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Reject {grade}</source>
   <translation>Rechazo, {grade}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Gain ({currency}/t of feed)</source>
   <translation>Ganancia ({currency}/t alimentada)</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>At the present vote. {vote}.</source>
   <translation>Con el voto actual. {vote}.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Size</source>
   <translation>Tamaño</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Share of sorter feed mass</source>
   <translation>Parte de la masa alimentada al clasificador</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Share of its mass kept</source>
   <translation>Parte conservada de su masa</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Share of its {metal} kept</source>
   <translation>Parte conservada de su {metal}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>By size fraction</source>
   <translation>Por fracción de tamaño</translation>
  </message>
  <message>
   <location filename="../../reports/sections/results.py" />
   <source>Size is the diameter of a circle with the area that the camera saw.</source>
   <translation>El tamaño es el diámetro de un círculo con el área que vio la cámara.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>The project holds {rocks:,} rocks, of which {tagged:,} are tagged and {assayed:,} assayed; {weighed:,} of those were weighed. A rock is ore above a cut-off of {cutoff} {unit} {name}.</source>
   <translation>El proyecto contiene {rocks:,} roca(s): {tagged:,} etiquetada(s) y {assayed:,} ensayada(s); de estas, {weighed:,} pesada(s). Una roca es mineral por encima de una ley de corte de {cutoff} {unit} {name}.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>The rocks as sampled, with means weighted by mass.</source>
   <translation>Las rocas tal como se muestrearon, con medias ponderadas por masa.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>The laboratory's results</source>
   <translation>Los resultados del laboratorio</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>{count} result(s) (was|were) superseded by a reissue.</source>
   <translation>{count} resultado(s) (fue reemplazado|fueron reemplazados) por una reemisión.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>No blanks, standards or duplicates came back, so the assays are unchecked.</source>
   <translation>No llegaron blancos, estándares ni duplicados, así que los ensayos están sin verificar.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>Of {count} check(s) on blanks, standards and duplicates, {passed} passed, {failed} failed and {open} had nothing to compare with.</source>
   <translation>De {count} (comprobación|comprobaciones) con blancos, estándares y duplicados, {passed} (cumplió|cumplieron), {failed} no (cumplió|cumplieron) y {open} no (tenía|tenían) con qué compararse.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>Share of its held-out predictions that keep it</source>
   <translation>Parte de sus predicciones reservadas que la conservan</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>Ore lost</source>
   <translation>Mineral perdido</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>Waste let through</source>
   <translation>Estéril que pasó</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>Ore and waste by assay, and what became of them in held-out sorting. Each row runs from its richest rock to its poorest.</source>
   <translation>Mineral y estéril según ensayo, y qué fue de ellos al clasificarlos como rocas reservadas. Cada fila va de su roca más rica a la más pobre.</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>{grade} {unit} {name}</source>
   <translation>{grade} {unit} {name}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>{kind}: {count:,} of {total:,} rock(s)</source>
   <translation>{kind}: {count:,} de {total:,} roca(s)</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sample.py" />
   <source>Example rocks</source>
   <translation>Rocas de ejemplo</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sizes.py" />
   <source>{mm:.1f} ({low_mm:.1f} to {high_mm:.1f})</source>
   <translation>{mm:.1f} ({low_mm:.1f} a {high_mm:.1f})</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sizes.py" />
   <source>Sieve classes of {name}</source>
   <translation>Clases de tamiz de {name}</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sizes.py" />
   <source>Slabs</source>
   <translation>Lajas</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sizes.py" />
   <source>Too fine</source>
   <translation>Muy fino</translation>
  </message>
  <message>
   <location filename="../../reports/sections/sizes.py" />
   <source>A size is the diameter of a circle with the rock's area as seen from above, so this is no sieve analysis. Brackets hold 95 % intervals. “Too fine” is the share of the photographs in which no rock could be resolved; it is not in the curve.</source>
   <translation>El tamaño es el diámetro de un círculo con el área de la roca vista desde arriba, así que esto no es un análisis por tamizado. Entre paréntesis van los intervalos del 95 %. «Muy fino» es la parte de las fotografías en la que no se distinguió ninguna roca; no entra en la curva.</translation>
  </message>
  <message>
   <location filename="../../reports/size_views.py" />
   <source>Passing (% of area seen)</source>
   <translation>Pasante (% del área vista)</translation>
  </message>
  <message>
   <location filename="../../reports/size_views.py" />
   <source>Passing (% of estimated mass)</source>
   <translation>Pasante (% de la masa estimada)</translation>
  </message>
  <message>
   <location filename="../../reports/size_views.py" />
   <source>Measured</source>
   <translation>Medido</translation>
  </message>
  <message>
   <location filename="../../reports/size_views.py" />
   <source>Rosin-Rammler</source>
   <translation>Rosin-Rammler</translation>
  </message>
  <message>
   <location filename="../../reports/size_views.py" />
   <source>Rocks seen</source>
   <translation>Rocas vistas</translation>
  </message>
  <message>
   <location filename="../../reports/size_views.py" />
   <source>Class (mm)</source>
   <translation>Clase (mm)</translation>
  </message>
  <message>
   <location filename="../../reports/size_views.py" />
   <source>Passing</source>
   <translation>Pasante</translation>
  </message>
  <message>
   <location filename="../../reports/size_views.py" />
   <source>Over {low:g}</source>
   <translation>Más de {low:g}</translation>
  </message>
  <message>
   <location filename="../../reports/size_views.py" />
   <source>Under {high:g}</source>
   <translation>Menos de {high:g}</translation>
  </message>
  <message>
   <location filename="../../reports/size_views.py" />
   <source>{low:g} to {high:g}</source>
   <translation>{low:g} a {high:g}</translation>
  </message>
  <message>
   <location filename="../../reports/workbook.py" />
   <source>Chart data</source>
   <translation>Datos de los gráficos</translation>
  </message>
  <message>
   <location filename="../../runtime/bench.py" />
   <source>The controller is to run the belt, but no port is set for it.</source>
   <translation>El controlador debe mover la cinta, pero no tiene puerto asignado.</translation>
  </message>
  <message>
   <location filename="../../runtime/bench.py" />
   <source>Run {run} was not recorded, so it cannot be replayed.</source>
   <translation>La corrida {run} no se grabó, así que no se puede reproducir.</translation>
  </message>
  <message>
   <location filename="../../runtime/bench.py" />
   <source>No folder or video has been chosen.</source>
   <translation>No se ha elegido ninguna carpeta ni video.</translation>
  </message>
  <message>
   <location filename="../../runtime/child.py" />
   <source>Starting</source>
   <translation>Iniciando</translation>
  </message>
  <message>
   <location filename="../../runtime/child.py" />
   <source>The work stopped unexpectedly, perhaps for lack of memory. Nothing was lost.</source>
   <translation>El trabajo se detuvo inesperadamente, quizá por falta de memoria. No se perdió nada.</translation>
  </message>
  <message>
   <location filename="../../runtime/live_line.py" />
   <source>There is no model to sort with. Train one first.</source>
   <translation>No hay modelo con el que clasificar. Entrene uno primero.</translation>
  </message>
  <message>
   <location filename="../../runtime/live_line.py" />
   <source>The bench is still getting ready. Try again in a moment.</source>
   <translation>El banco aún se está preparando. Inténtelo en un momento.</translation>
  </message>
  <message>
   <location filename="../../runtime/live_line.py" />
   <source>The valves stay disarmed during capture.</source>
   <translation>Las válvulas siguen desarmadas durante la captura.</translation>
  </message>
  <message>
   <location filename="../../runtime/live_line.py" />
   <source>The bench is not connected.</source>
   <translation>El banco no está conectado.</translation>
  </message>
  <message>
   <location filename="../../runtime/live_line.py" />
   <source>A test shot needs the set-up guide open and the valves armed.</source>
   <translation>Un disparo de prueba necesita la guía de puesta a punto abierta y las válvulas armadas.</translation>
  </message>
  <message>
   <location filename="../../runtime/run_writer.py" />
   <source>The disk cannot keep up with the run. Turn recording off.</source>
   <translation>El disco no da abasto con la corrida. Desactive la grabación.</translation>
  </message>
  <message>
   <location filename="../../runtime/unattended.py" />
   <source>{count} rock(s) counted</source>
   <translation>{count} roca(s) contada(s)</translation>
  </message>
  <message>
   <location filename="../../simulator/demo.py" />
   <source>{folder} is not an empty folder. Choose a new name.</source>
   <translation>{folder} no es una carpeta vacía. Elija un nombre nuevo.</translation>
  </message>
  <message>
   <location filename="../../simulator/demo.py" />
   <source>Making rocks</source>
   <translation>Creando rocas</translation>
  </message>
  <message>
   <location filename="../../simulator/demo.py" />
   <source>Making rock {number} of {total}</source>
   <translation>Creando la roca {number} de {total}</translation>
  </message>
  <message>
   <location filename="../../simulator/photographs.py" />
   <source>{folder} has no photograph of a rock to put on the belt.</source>
   <translation>{folder} no tiene ninguna fotografía de roca que poner en la cinta.</translation>
  </message>
  <message>
   <location filename="../../sorting/classes.py" />
   <source>above cut-off</source>
   <translation>sobre el corte</translation>
  </message>
  <message>
   <location filename="../../sorting/classes.py" />
   <source>below cut-off</source>
   <translation>bajo el corte</translation>
  </message>
  <message>
   <location filename="../../sorting/survey.py" />
   <source>Much of these pictures is neither smooth belt nor rocks that the belt rule can tell apart, so the sizes may be wrong. Piled rocks need an outline model.</source>
   <translation>Gran parte de estas imágenes no es cinta lisa ni rocas que la regla de la cinta pueda distinguir, así que los tamaños pueden ser erróneos. Las rocas apiladas necesitan un modelo de contornos.</translation>
  </message>
  <message>
   <location filename="../../sorting/survey.py" />
   <source>The scale must be from {low:g} to {high:g} px/mm, not {value:g}.</source>
   <translation>La escala debe estar entre {low:g} y {high:g} px/mm, no {value:g}.</translation>
  </message>
  <message>
   <location filename="../../sorting/survey.py" />
   <source>Measuring {name}</source>
   <translation>Midiendo {name}</translation>
  </message>
  <message>
   <location filename="../../vision/belt.py" />
   <source>Learning the belt needs frames of the empty belt, all of one size.</source>
   <translation>Aprender la cinta necesita fotogramas de la cinta vacía, todos del mismo tamaño.</translation>
  </message>
  <message>
   <location filename="../../vision/picture_quality.py" />
   <source>Lay the card alone on the belt, in the middle of the picture.</source>
   <translation>Ponga la tarjeta sola en la cinta, en el centro de la imagen.</translation>
  </message>
  <message>
   <location filename="../../vision/picture_quality.py" />
   <source>The card touches the edge of the picture. Move it to the middle.</source>
   <translation>La tarjeta toca el borde de la imagen. Muévala al centro.</translation>
  </message>
  <message>
   <location filename="../../vision/picture_quality.py" />
   <source>What lies on the belt is not a rectangle. Use a card or a ruler.</source>
   <translation>Lo que hay en la cinta no es un rectángulo. Use una tarjeta o una regla.</translation>
  </message>
 </context>
</TS>
