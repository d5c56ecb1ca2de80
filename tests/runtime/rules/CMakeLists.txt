burgh_test(rules_test burgh_rules)
