title: Moor against Guild
prompt: First to 8 points wins. Your hunters gain XP by scoring, and grow with it. Hold a card to read it.
decks: [Moor, Guild]
seed: 3
