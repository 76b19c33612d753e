from benchsort.devices.settings import EjectorSettings
from benchsort.line.projection import BeltState
from benchsort.line.schedule import Schedule


def test_ejecting_ore_air_for_unseen_belt_is_ordered_again_after_a_stop_cancelled_it():
    pulses, belt = [], BeltState(1000, 1.0)
    schedule = Schedule(EjectorSettings(eject="ore"), 200, lambda _, pulse: pulses.append(pulse))
    schedule.order_pulses(belt, [], 50, lookahead_s=0.3, armed=True)
    schedule.withdraw_orders(belt)
    schedule.order_pulses(belt, [], 50, lookahead_s=0.3, armed=True)
    cancelled, again = pulses
    assert again == cancelled
