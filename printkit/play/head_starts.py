"""The points by seat that even out a sample of games."""

from collections import Counter


def fairest_points(finals: Counter[tuple[int, ...]], players: int) -> list[int]:
    """From the differences in mean score, move one seat by a point for as long as that evens the wins."""
    games = finals.total()

    def unfairness(points: list[int]) -> float:
        wins = [0.0] * players
        for totals, count in finals.items():
            raised = [total + extra for total, extra in zip(totals, points, strict=True)]
            top = max(raised)
            for seat, total in enumerate(raised):
                if total == top:
                    wins[seat] += count / raised.count(top)
        return sum((won / games - 1 / players) ** 2 for won in wins)

    best = [
        round(-sum(totals[seat] * count for totals, count in finals.items()) / games)
        for seat in range(players)
    ]
    least = unfairness(best)
    while True:
        near = (
            [p + step * (n == seat) for n, p in enumerate(best)]
            for seat in range(players)
            for step in (-1, 1)
        )
        score, points = min((unfairness(each), each) for each in near)
        if score >= least:
            return [each - min(best) for each in best]
        least, best = score, points
