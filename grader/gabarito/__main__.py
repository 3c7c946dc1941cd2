from gabarito.cli import main

main()
