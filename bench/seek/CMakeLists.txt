burgh_bench(seek RecastNavigation::DetourCrowd)
