editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Gear with Deploy is played to a battlefield and not to your base. Cleanups leave it there, but it is killed
  when an opponent holds that battlefield.
rules:
  "830.1":
    explains: "a16ccd16"
    plain: >-
      Deploy is a keyword for both a passive ability and a triggered ability.
  "830.1.a":
    explains: "9e22bd5f"
    plain: >-
      You find Deploy on gear.
  "830.1.b":
    explains: "4d72c7b9"
    plain: >-
      Deploy means four things. The gear may be played or created at any battlefield. It cannot be played or
      created anywhere but a battlefield. If it is not a unit, cleanups do not recall it. And when an opponent
      holds the battlefield it is at, it is killed.
  "830.1.b.1":
    explains: "50f2b397"
    plain: >-
      You can play a gear with Deploy to any battlefield, even an open one or one that enemies occupy.
  "830.1.b.2":
    explains: "1ddf5665"
    plain: >-
      An effect that is able to move gear can move a gear with Deploy.
  "830.1.b.3":
    explains: "b02e58b9"
    plain: >-
      Step 5 of a cleanup ([cr/323.6]) does not recall a non-unit gear from a battlefield if it has Deploy.
  "830.2":
    explains: "0e18aea0"
    plain: >-
      Having Deploy more than once is no different from having it once.
  "830.3":
    explains: "f93b117f"
    plain: >-
      Having Deploy is one of a card's characteristics, so other effects can check for it or refer to it.
