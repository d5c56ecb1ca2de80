burgh_python_tests(Editors)
set_tests_properties(Editors.Package PROPERTIES SKIP_REGULAR_EXPRESSION "OK \\(skipped=")
