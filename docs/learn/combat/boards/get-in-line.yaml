id: combat-get-in-line
title: Get in line
prompt: Kill Tidewatcher. When you assign damage, see who you are allowed to start with.
moral: The Tank took the first 4. After that you could pick any unit but the one with Backline, and 3 was just enough.
you:
  base: [Quarry Brute, Trail Scout]
battlefields:
  - {name: Old Bridge, opponent: [Oak Bulwark, Camp Cook, Tidewatcher, Tower Archer]}
goal: {killed: [Tidewatcher]}
mistakes:
  - move: Move to Old Bridge
    say: Oak Bulwark soaks up the first 4 damage, so you need 7 Might to kill Tidewatcher too.
  - move: Assign damage to Camp Cook
    say: That leaves at most 2 damage for Tidewatcher, which needs 3.
