"""Heads for the nearest food, and avoids what it would hit on the next move."""
import json
import sys

STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
rules = json.loads(sys.stdin.readline())
floor = {(x, y) for x in range(rules["width"]) for y in range(rules["height"])}
floor -= {(x, y) for x, y in rules["walls"]}

for line in sys.stdin:
    game = json.loads(line)
    taken = {(x, y) for x, y in game["you"] + game.get("rival", []) + game.get("bricks", [])}
    head_x, head_y = game["you"][-1]

    def cost(letter):
        x, y = head_x + STEPS[letter][0], head_y + STEPS[letter][1]
        distance = min((abs(x - fx) + abs(y - fy) for fx, fy in game["food"]), default=0)
        return (x, y) not in floor or (x, y) in taken, distance

    print(min(STEPS, key=cost), flush=True)
