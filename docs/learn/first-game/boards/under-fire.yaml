id: first-game-under-fire
title: Under fire
prompt: Send Trail Scout to the Bridge alone, and see whether it scores. Then find a way to conquer.
moral: You still had a unit there when the showdown ended. That is what earns the point.
you:
  base: [Trail Scout, Cinder Hound]
opponent:
  pool: {energy: 2}
  hand: [Fire Dart]
battlefields: [{name: Bridge}]
goal: {points: 1}
