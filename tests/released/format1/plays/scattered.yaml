issue: 2027-04
players: [あおい, はると]
start: {board: {seed: さくら, number: 3}}
turns: ["3", "5", "6", "2", "4", "4", "1", "6", "5", "3"]
