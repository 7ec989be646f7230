# Invented cards that any board may use by name. None of them is a real Riftbound card.
Ember Recruit: {type: unit, energy: 3, power: [fury], might: 4}
Cinder Hound: {type: unit, energy: 2, power: [fury], might: 3}
Trail Scout: {type: unit, energy: 2, might: 2, domain: body}
Camp Cook: {type: unit, energy: 1, might: 1, domain: order}
Tidewatcher: {type: unit, energy: 2, power: [calm], might: 3}
Star Reader: {type: unit, energy: 1, power: [mind], might: 2}
Quarry Brute: {type: unit, energy: 4, power: [body], might: 5}
Alley Trickster: {type: unit, energy: 1, power: [chaos], might: 2}
Gate Warden: {type: unit, energy: 2, power: [order, order], might: 4}
Storm Titan: {type: unit, energy: 6, power: [fury], might: 7}
Free Lance: {type: unit, energy: 2, power: [any], might: 3}
Glass Prism: {type: gear, energy: 2, adds: {power: [any]}}
Iron Lantern: {type: gear, energy: 1, adds: {energy: 1}}
Deep Roots: {type: spell, energy: 1, domain: calm, effects: [channel 1 exhausted]}
Second Look: {type: spell, energy: 1, domain: mind, effects: [draw 1]}
