// A game's loop in small, which asks for everyone's pose each frame: hello_cpp town.burgh
#include <algorithm>
#include <iostream>
#include <vector>

#include <burgh/burgh.hpp>

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: " << argv[0] << " TOWN.burgh\n";
    return 2;
  }
  try {
    const burgh::World world(argv[1]);
    std::vector<burgh_pose> poses(world.describe().resident_count);

    // Any time will do, in any order: nothing has to be simulated to get there.
    for (const int hour : {9, 21, 3}) {
      world.poses(world.find_time(0, hour * 60 * 60 * 1000), poses);
      const auto walking = std::ranges::count(poses, BURGH_TRAVEL, &burgh_pose::activity);
      std::cout << "At " << hour << ":00 in " << world.describe().name << ", " << walking << " of " << poses.size()
                << " are walking\n";
    }
  } catch (const burgh::Exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
