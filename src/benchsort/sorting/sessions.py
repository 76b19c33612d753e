"""Opening ONNX graphs."""

import sys

import onnxruntime
from onnxruntime import InferenceSession as Session

__all__ = ["Session", "open_session"]


def open_session(graph: bytes, threads: int | None) -> Session:
    """A session on `threads` cores, or on all of them."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads or 0
    options.log_severity_level = 4
    # Idle threads would otherwise spin, and starve the camera and the window.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # A graph may name other files to take weights from. It looks for them inside a file, in vain.
    options.add_session_config_entry(
        "session.model_external_initializers_file_folder_path", sys.executable
    )
    return Session(graph, options, providers=["CPUExecutionProvider"], enable_fallback=0)
