id: first-game-duel
title: Your first game
prompt: Be the first to 8 points. Your coach suggests each move, and Undo takes one back.
decks: [Forge, River]
seed: 51
coach: true
