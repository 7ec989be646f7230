id: keywords-vision
title: A look ahead
prompt: Camp Cook is second in your Main Deck. Play Owl Seer, pass priority and choose "Recycle it". Then draw Camp Cook with Second Look and play it.
moral: Vision drew you nothing, but it put a card that you could not afford out of the way.
you:
  pool: {energy: 4}
  hand: [Owl Seer, Second Look]
  deck: [Storm Titan, Camp Cook, Quarry Brute]
goal: {played: [Camp Cook]}
mistakes:
  - {move: Leave it on top, say: Second Look will draw Storm Titan. Recycle it to reach the card below.}
