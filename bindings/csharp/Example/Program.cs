// dotnet run -- farm.burgh
using System;
using Burgh;

using var world = new World(args[0]);
long now = world.FindTime(0, 10 * 3_600_000);

var poses = new Pose[world.DescribeTown().ResidentCount];
world.Poses(now, 0, poses);
for (uint i = 0; i < poses.Length; ++i) {
  Console.WriteLine($"{world.DescribeResident(world.ResidentAt(i)).Name} is at {poses[i].Spot.Position}");
}

var turn = new Turn { Player = "ana", TimeMs = now, Resident = world.FindResident("marta") };
Console.WriteLine(world.Greet(turn).Text);
Console.WriteLine(world.Say(turn, "any seeds?").Text);
