burgh_test(journal_test burgh_test_towns burgh)
