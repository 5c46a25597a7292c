"""How time and memory are shared out, with no socket and no process."""

import asyncio
import time

from golf_server.budgets import Account, FairQueue, Holding, MemoryBudget, Turns

HOG, NEIGHBOUR, STRANGER = Account("a"), Account("a"), Account("b")


def emptied(queue):
    return [queue.pop() for _ in iter(lambda: bool(queue), False)]


def test_addresses_that_owe_nothing_take_turns():
    queue = FairQueue(clock=lambda: 0)
    for account, item in ((HOG, "a1"), (HOG, "a2"), (HOG, "a3"), (STRANGER, "b")):
        queue.push(account, item)
    assert emptied(queue) == ["a1", "b", "a2", "a3"]


def test_whoever_has_had_least_time_goes_first_among_addresses_and_within_one():
    queue = FairQueue(clock=lambda: 0)
    queue.charge(HOG, 1)
    for account in (HOG, NEIGHBOUR, STRANGER):
        queue.push(account, account)
    assert emptied(queue) == [STRANGER, NEIGHBOUR, HOG]


def test_a_debt_counts_while_its_address_waits_and_is_paid_off_at_its_share():
    now = 0
    queue = FairQueue(share=0.5, clock=lambda: now)
    queue.push(HOG, HOG), queue.push(STRANGER, STRANGER)
    queue.charge(HOG, 1)
    assert queue.pop() is STRANGER and queue.least_debt() == 2
    now = 2
    queue.push(STRANGER, STRANGER)
    assert emptied(queue) == [HOG, STRANGER]


def test_the_longest_line_makes_room_but_not_for_itself():
    queue = FairQueue(clock=lambda: 0)
    for item in "123":
        queue.push(HOG, item)
    assert queue.displace_for(NEIGHBOUR) is None
    assert queue.displace_for(STRANGER) == "3"
    queue.remove(HOG.address, "1")
    assert emptied(queue) == ["2"]


def test_a_short_task_waits_for_one_turn_of_long_work_and_not_for_all_that_is_queued():
    async def order():
        turns, done = Turns(share=1), []

        async def work(account, steps):
            for _ in range(steps):
                await turns.take(account)
                time.sleep(0.001)  # longer than a turn
                done.append(account.address)

        long = [asyncio.create_task(work(Account("a"), 3)) for _ in range(10)]
        while not done:
            await asyncio.sleep(0)
        long.pop().cancel()
        await asyncio.gather(work(STRANGER, 1), *long)
        return done

    done = asyncio.run(order())
    assert done.index("b") <= 2 and len(done) == 28


def test_an_address_past_its_share_waits_even_with_nobody_else_there():
    async def wait_after_overspending():
        turns = Turns(share=0.01)
        await turns.take(HOG)
        began = time.monotonic()
        time.sleep(0.006)  # a debt of 0.6 s, of which 0.5 s is on credit
        await turns.take(STRANGER)
        waiting = asyncio.create_task(turns.take(NEIGHBOUR))
        await asyncio.wait([waiting], timeout=0.1)
        return time.monotonic() - began

    assert asyncio.run(wait_after_overspending()) >= 0.1


def spare(budget, address, size, dropped):
    holding = Holding(budget, address)
    assert holding.resize(size)
    holding.spare(lambda: dropped.append((address, size)))
    return holding


def test_an_address_past_its_memory_loses_its_own_largest_spare_holding():
    budget, dropped = MemoryBudget(1000, per_address=100), []
    for address, size in (("b", 90), ("a", 30), ("a", 60)):
        spare(budget, address, size, dropped)
    assert Holding(budget, "a").resize(50) and dropped == [("a", 60)]
    assert budget.free == 1000 - 90 - 30 - 50


def test_on_a_full_server_the_address_that_holds_most_gives_way():
    budget, dropped = MemoryBudget(100), []
    for address, size in (("a", 30), ("a", 35), ("b", 35)):
        spare(budget, address, size, dropped)
    assert not Holding(budget, "c").resize(70)
    assert Holding(budget, "c").resize(20) and dropped == [("a", 35)]


def test_what_is_in_use_is_never_dropped_and_a_refusal_changes_nothing():
    budget, dropped = MemoryBudget(100), []
    used, other = spare(budget, "a", 80, dropped), Holding(budget, "b")
    used.spare(None)
    assert other.resize(10) and not other.resize(30)
    assert (other.size, budget.free, dropped) == (10, 10, [])
    used.release(), other.release()
    assert budget.free == 100
