editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Creating brings a new game object, often a token, into the game. These rules say where it appears, who owns
  and controls it, and how long it lasts.
rules:
  "440.1":
    explains: "66db6475"
    plain: >-
      To create is to bring into the game a game object that did not exist before.
  "440.2":
    explains: "ac66efa1"
    plain: >-
      An effect that creates game objects says where they go, and they come into being right in that zone.
  "440.2.a":
    explains: "c5c93d99"
    plain: >-
      A created object was not in any other zone beforehand. Once it exists, it can change zones in whatever
      ways suit its type.
  "440.2.b":
    explains: "48116a20"
    plain: >-
      If an effect creates an object without naming a zone, the object appears in the zone that fits its type.
  "440.2.b.1":
    explains: "051cef11"
    plain: >-
      If no zone is named, a permanent is created at any board location where it could be played.
  "440.2.b.2":
    explains: "86eff038"
    plain: >-
      If no zone is named, a created spell appears on the chain.
  "440.2.b.3":
    explains: "c4ee1043"
    plain: >-
      If no zone is named, a created rune appears in base.
  "440.2.b.4":
    explains: "f30bfc4b"
    plain: >-
      If no zone is named, a created Legend appears in the Legend Zone.
  "440.2.b.5":
    explains: "9a2ee99b"
    plain: >-
      If no zone is named, a created battlefield appears in the Battlefield Zone.
  "440.2.c":
    explains: "1ad40d25"
    plain: >-
      An effect can imply where an object is created through the action it uses. A token you are told to play,
      for instance, is created on the chain.
    example: >-
      One spell has you play a Bird token, so that Bird begins on the chain. Another has you create a Bird
      token and names no zone, so that Bird appears directly at a location where it could be played.
  "440.3":
    explains: "118f5b2a"
    plain: >-
      The effect that creates an object tells you what the object is and what state it is in.
  "440.3.a":
    explains: "b1410567"
    plain: >-
      A created token follows all the usual token rules.
  "440.3.b":
    explains: "1b0a9ad4"
    plain: >-
      An object created for a set duration exists only for that long. When the duration ends, it ceases to
      exist.
  "440.3.c":
    explains: "b3f1ddba"
    plain: >-
      A linked ability may have you make a limited set of choices during deck building, from which non-token
      objects are later created. Only one of those objects may exist in play at a time. If you would create
      one that is already on the board or the chain, the creating is negated.
  "440.4":
    explains: "8b7e9e89"
    plain: >-
      You own an object that you create, unless the effect says otherwise. Who controls it follows the usual
      rules for its type.
  "440.4.a":
    explains: "3a66c83a"
    plain: >-
      When a permanent, rune, Legend or spell is created, it starts out under its owner's control.
  "440.4.b":
    explains: "2876efda"
    plain: >-
      When a battlefield is created, it starts out with no controller.
  "440.5":
    explains: "eb970beb"
    plain: >-
      Cards usually write the create action as "Create X at Y" or "Add X to Y", where X is the new object and
      Y is where it goes.
  "440.6":
    explains: "ff362135"
    plain: >-
      You cannot make new objects at will. Creating is a Limited Action ([cr/411.2]).
  "440.6.a":
    explains: "43b4c8c7"
    plain: >-
      You create a game object only when a game effect tells you to.
