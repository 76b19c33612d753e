import random
import tracemalloc
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchsort.devices.controller import Controller
from benchsort.devices.controller_protocol import WORD, Decoder, Packet, encode, unwrap
from benchsort.devices.settings import BenchSettings
from benchsort.errors import UserError
from benchsort.simulator.clock import SteppedClock
from benchsort.simulator.controller import VirtualController
from benchsort.simulator.motion import Motion
from tests.devices.garbling import garble

packets = st.builds(
    Packet,
    st.sampled_from(["STATUS", "EXPOSED", "FIRED", "MISSED", "RUN", "EJECT"]),
    st.lists(st.integers(0, WORD - 1), max_size=4).map(tuple),
)


def test_the_documented_example_is_what_goes_over_the_wire():
    assert encode("EJECT", 5, 12, 40_000, 160, 0b1100) == b"$EJECT 5 c 9c40 a0 c*41fe4049\n"


@given(st.lists(st.tuples(st.binary(max_size=200), packets)), st.integers(1, 70))
def test_intact_lines_are_found_among_noise_however_the_bytes_are_cut(sent, size):
    stream = b"".join(noise + encode(word, *numbers) for noise, (word, numbers) in sent)
    decoder = Decoder()
    found = [p for at in range(0, len(stream), size) for p in decoder.feed(stream[at : at + size])]
    assert found == [packet for _, packet in sent]


def test_a_garbled_line_is_never_taken_for_another():
    rng, decoder, dropped = random.Random(0), Decoder(), 0
    for _ in range(10_000):
        packet = Packet("EJECT", tuple(rng.getrandbits(rng.randint(1, 32)) for _ in range(5)))
        found = decoder.feed(garble(encode(packet.word, *packet.numbers), rng) + b"\n")
        assert set(found) <= {packet}
        dropped += not found
    assert dropped > 9000


@given(st.integers(-(1 << 40), 1 << 40), st.integers(1 - WORD // 2, WORD // 2 - 1))
def test_a_counter_is_followed_across_its_wrap(near, step):
    assert unwrap((near + step) % WORD, near) == near + step


def test_no_answer_however_odd_crashes_the_driver_or_starts_the_belt():
    rng, clock = random.Random(0), SteppedClock()
    belt = Motion(clock)
    board = VirtualController(belt, {}.get, clock)
    driver = Controller(BenchSettings(), board.plug_in, clock)
    driver.open()
    driver.set_speed(1.0)
    for _ in range(3000):
        numbers = [rng.getrandbits(rng.choice([1, 5, 32])) for _ in range(rng.randint(0, 7))]
        answer = encode(rng.choice(["STATUS", "EXPOSED", "FIRED", "MISSED", "RUN"]), *numbers)
        board.read = lambda size, answer=answer: answer
        clock.sleep(0.005)
        with suppress(UserError):
            driver.poll()
    assert belt.position_mm(clock()) == 0


@pytest.mark.parametrize(
    "flood",
    [
        pytest.param(lambda rng: b"$" + b"A" * 4095, id="endless word"),
        pytest.param(lambda rng: b"$A 1" * 1023 + b"\n", id="endless beginnings"),
        pytest.param(lambda rng: rng.randbytes(4096).replace(b"\n", b""), id="endless noise"),
        pytest.param(lambda rng: encode("FIRED", rng.getrandbits(32)) * 30, id="reports"),
        pytest.param(
            lambda rng: b"".join(encode("EXPOSED", rng.getrandbits(32), 0, 0) for _ in range(30)),
            id="exposures",
        ),
    ],
)
def test_a_flood_takes_no_memory_and_counts_as_a_lost_link(flood):
    rng, clock = random.Random(0), SteppedClock()
    board = VirtualController(Motion(clock), {}.get, clock)
    driver = Controller(BenchSettings(), board.plug_in, clock)
    driver.open()
    board.read = lambda size: flood(rng)[:size]
    tracemalloc.start()
    try:
        with pytest.raises(UserError, match="link to the controller is lost"):
            while clock() < 0.5:
                clock.sleep(0.001)
                driver.poll()
        assert tracemalloc.get_traced_memory()[1] < 300_000
    finally:
        tracemalloc.stop()
