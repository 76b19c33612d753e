"""Basler cameras, through pypylon."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import perf_counter
from typing import Any

import cv2
import numpy as np
from pypylon import genicam, pylon

from benchsort.devices.basler_features import configure
from benchsort.devices.camera import Frame
from benchsort.devices.conveyor import DeviceLost
from benchsort.devices.settings import BaslerSettings, CameraLink, Transport
from benchsort.errors import UserError
from benchsort.formats.pictures import Rgb

_TRANSPORT_LAYERS = {"usb": "BaslerUsb", "gige": "BaslerGigE", "emulator": "BaslerCamEmu"}
_BUFFERS = 10
_GIGE_LAST_BLOCK = 65_535  # its count then goes on from 1
# OpenCV's two-letter names mean another corner of the mosaic than Basler's, so all four are given.
_DEMOSAICING = {
    "BayerGB8": cv2.COLOR_BayerGBRG2RGB,
    "BayerGR8": cv2.COLOR_BayerGRBG2RGB,
    "BayerRG8": cv2.COLOR_BayerRGGB2RGB,
    "BayerBG8": cv2.COLOR_BayerBGGR2RGB,
}
_PIXEL_FORMATS = {"bayer": tuple(_DEMOSAICING), "rgb": ("RGB8", "RGB8Packed")}


def list_cameras(transport: Transport) -> list[tuple[str, str]]:
    """Each camera's serial number and model. A search for "gige" broadcasts on the network."""
    with _transport_layer(transport) as layer:
        return [(each.GetSerialNumber(), each.GetModelName()) for each in layer.EnumerateDevices()]


class BaslerCamera:
    def __init__(self, settings: BaslerSettings, link: CameraLink = "none") -> None:
        self.name = "Basler"
        self.failed_grabs = 0
        self.device: Any = None
        """Pylon's `InstantCamera`, while it is open."""
        self._settings = settings
        self._link = link
        self._pixel_format = ""
        self._number = -1
        self._block: int | None = None

    def start(self) -> None:
        self.stop()
        self.failed_grabs, self._number, self._block = 0, -1, None
        self._open()
        try:
            formats = _PIXEL_FORMATS[self._settings.pixel_format]
            self._pixel_format = configure(self.device, self._settings, formats, self._link)
            self.device.MaxNumBuffer.Value = _BUFFERS
            self.device.StartGrabbing(pylon.GrabStrategy_OneByOne)
        except genicam.GenericException as error:
            raise UserError(
                "The camera refused its settings: {cause}", cause=_first_clause(error)
            ) from error

    def grab(self, timeout_s: float) -> Frame | None:
        try:
            if self.device.IsCameraDeviceRemoved() or not self.device.IsGrabbing():
                raise _unplugged()
            timeout_ms = round(1e3 * timeout_s)
            with self.device.RetrieveResult(timeout_ms, pylon.TimeoutHandling_Return) as result:
                return self._receive(result) if result.IsValid() else None
        except genicam.GenericException as error:
            raise _unplugged() from error

    def stop(self) -> None:
        device, self.device = self.device, None
        if device is not None:
            with suppress(genicam.GenericException):  # a camera that is gone cannot be told
                device.DestroyDevice()

    def _open(self) -> None:
        wanted = self._settings.serial_number
        with _transport_layer(self._settings.transport) as layer:
            found = [d for d in layer.EnumerateDevices() if wanted in ("", d.GetSerialNumber())]
            _check_choice([each.GetSerialNumber() for each in found], wanted)
            self.name = f"{found[0].GetModelName()} {found[0].GetSerialNumber()}"
            try:
                self.device = pylon.InstantCamera(
                    pylon.TlFactory.GetInstance().CreateDevice(found[0])
                )
                self.device.Open()
            except genicam.GenericException as error:
                raise UserError(
                    "The camera {name} is in use. Close pylon Viewer or any other program that "
                    "has it, or else unplug it and plug it in again.",
                    name=self.name,
                ) from error

    def _receive(self, result: Any) -> Frame | None:
        arrived_s = perf_counter()
        if not result.GrabSucceeded():
            self.failed_grabs += 1
            return None
        # The camera numbers what it sends, so frames that were lost or damaged leave a gap.
        block = result.GetBlockID()
        if self._block is None:
            self._number = self.failed_grabs
        else:
            self._number += max((block - self._block) % _GIGE_LAST_BLOCK, 1)
        self._block = block
        with result.GetArrayZeroCopy() as pixels:
            return Frame(to_rgb(pixels, self._pixel_format), self._number, arrived_s)


def to_rgb(pixels: np.ndarray, pixel_format: str) -> Rgb:
    """A new picture, as pylon will fill its buffer again."""
    if pixel_format in _DEMOSAICING:
        return np.asarray(cv2.cvtColor(pixels, _DEMOSAICING[pixel_format]), np.uint8)
    return pixels.copy()


@contextmanager
def _transport_layer(transport: Transport) -> Iterator[Any]:
    """One layer alone, as pylon's search over all of them would broadcast on the network."""
    if transport == "emulator":
        os.environ.setdefault("PYLON_CAMEMU", "1")
    factory = pylon.TlFactory.GetInstance()
    layer = factory.CreateTl(_TRANSPORT_LAYERS[transport])
    if layer is None:
        raise UserError("Basler's camera driver is missing. Install the pylon Software Suite.")
    try:
        yield layer
    finally:
        factory.ReleaseTl(layer)


def _check_choice(serial_numbers: list[str], wanted: str) -> None:
    if wanted and not serial_numbers:
        raise UserError(
            "The camera with serial number {serial} is not there. Check its cable, or choose "
            "another camera.",
            serial=wanted,
        )
    if not serial_numbers:
        raise UserError(
            "No Basler camera was found. Check its cable, and that Basler's driver from the "
            "pylon Software Suite is installed."
        )
    if len(serial_numbers) > 1:
        raise UserError(
            "Several cameras are attached. Choose one by its serial number: {serials}.",
            serials=", ".join(serial_numbers),
        )


def _unplugged() -> DeviceLost:
    return DeviceLost("The camera has been unplugged. Check its cable, then reconnect.")


def _first_clause(error: Exception) -> str:
    """Pylon's messages end with the place in its own source code."""
    return str(error).split(" : ")[0]
