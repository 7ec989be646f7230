# The pages of the book, by chapter. Each runs from its number to the next one.
# A title gives the page its address and its file of plain words their name.
edition: "2026-10-09"
chapters:
  Basics:
    "000": Introduction
    "200": Definitions
    "300": Eligibility
  Policies:
    "400": Deck Registration
    "402": Deck Size
    "403": Sideboard
    "404": Match
    "405": Start of Match Procedure
    "406": Start of Game Procedure
    "407": Play First Rule
    "408": End of Match Procedure
    "409": Tiebreakers
    "410": Concessions and Intentional Draws
    "411": Deck Checks
    "412": Judge Calls
    "413": Appeals
    "414": Dropping
    "415": Tracking Score and Resources
    "416": Taking Notes
    "417": Electronic Devices
    "418": Coverage
    "419": Proxies and Alters
    "420": Card Language
    "421": Shuffling
    "422": Sleeves
    "423": Marked Cards
    "424": Display
  Communication:
    "500": Communication Requirements
    "502": Information
    "503": Shortcuts
    "504": Sequencing
    "505": Loops
    "506": Triggered Abilities
    "507": Teams in Separate Matches
    "508": Layout
    "509": Gameplay Decisions
  Competition formats:
    "600": Constructed
    "602": Limited
    "603": 2v2
    "604": Event and Round Time Limits
  Enforcement and penalties:
    "700": Enforcement in General
    "702": Game Play Errors
    "703": Tournament Errors
    "704": Unsporting Conduct
    "705": Disciplinary Code
