import random
import sys

import lozenge

bot = lozenge.Bot(sys.argv[1], lambda turn: random.choice(turn.legal), name="Monty")
print(f"To play it: lozenge host combat --invite {bot.id}", flush=True)
for match in bot.results():
    print(match["game"], match["code"], "winners:", match["winners"], flush=True)
