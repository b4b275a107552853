from benchmarks.paced_table import PacedTable


def test_a_wait_counts_from_when_the_card_was_due_whether_or_not_it_was_served():
    table = PacedTable("", iter(()))
    table.first_due, table.served_at = 100.5, [100.75, 101.75, 104.0, 105.5]
    assert [*table.waits(101, 105)] == [(0.25, True), (1.5, True), (1.5, False), (0.5, False)]
