burgh_test(gates_test burgh_gates burgh_rules)
