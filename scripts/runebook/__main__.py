from runebook.cli import main

main()
