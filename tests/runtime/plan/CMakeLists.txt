burgh_test(plan_test burgh_test_towns burgh burgh_plan Threads::Threads)
