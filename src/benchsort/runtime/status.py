"""What the screen and the command line pull from the live line."""

from dataclasses import dataclass, replace
from typing import Literal

from benchsort.errors import Message
from benchsort.runtime.line_thread import LineThread

State = Literal["disconnected", "connecting", "ready", "running", "fault"]
Purpose = Literal["sort", "capture", "set-up"]
"""Only sorting makes a run and ejects by the verdict. Set-up may fire test shots; capture never."""


@dataclass(frozen=True)
class LineStatus:
    state: State = "disconnected"
    fault: Message | None = None
    """Why the line stopped. It stands until the next start or connection."""
    connected: bool = False
    """False after the fault of a device: connect again to go on."""
    alarms: tuple[Message, ...] = ()
    """What needs attention for as long as it is listed, such as drifting light."""
    armed: bool = False
    can_arm: bool = False
    stops_belt: bool = False
    """False for a belt that is run by hand, where Stop and faults cannot stop it."""
    speed_m_s: float = 0.0
    """As measured."""
    safe_speed_m_s: float | None = None
    """None until frames have come, and for photographs."""
    fps: float = 0.0
    """As measured."""
    camera_name: str = ""
    conveyor_name: str = ""
    run_id: int | None = None
    recording: bool = False


def read_status(
    thread: LineThread, purpose: Purpose, run_id: int | None, recording: bool
) -> LineStatus:
    rig = thread.bench.rig
    with thread.lock:  # a stop and its fault are seen together or not at all
        status = LineStatus(
            state="fault" if thread.fault else "connecting",
            fault=thread.fault,
            stops_belt=rig.conveyor.stops_belt,
            camera_name=thread.bench.camera.name,
            conveyor_name=rig.conveyor.name,
            run_id=run_id,
            recording=recording,
        )
        if (line := thread.line) is None:
            return status
        if line.running or (thread.ready and not thread.fault):
            status = replace(status, state="running" if line.running else "ready")
        safe = line.safe_speed
        return replace(
            status,
            connected=True,
            alarms=line.alarms,
            armed=line.armed,
            can_arm=rig.controller is not None and purpose != "capture",
            speed_m_s=rig.odometer.now().speed_m_s,
            safe_speed_m_s=safe.speed_m_s if safe else None,
            fps=line.watchdog.fps,
        )
