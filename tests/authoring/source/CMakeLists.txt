burgh_test(source_test burgh_source)
