from dailydeal.server.cli import main

main()
