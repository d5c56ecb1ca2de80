# These run the built programs, and read what they print with parsers that are not Burgh's.
burgh_python_tests(Cli)
