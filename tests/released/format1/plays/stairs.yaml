issue: ../stairs
players: [あおい, はると]
deal: {seed: kaidan}
turns: [6 -> die, 2 -> one, 5 -> die, 4 -> die, 3 -> one]
