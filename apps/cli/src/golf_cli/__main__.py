from golf_cli.main import main

main()
