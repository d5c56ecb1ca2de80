// The scripted day of day.c.
using System;
using System.Text;
using Burgh;

static class Day {
  const int HourMs = 3_600_000;
  static uint hash = 2166136261;

  static void Add(byte[] bytes) {
    foreach (byte each in bytes) hash = unchecked((hash ^ each) * 16777619);
  }

  static void Add(string text) => Add(Encoding.UTF8.GetBytes(text ?? ""));
  static void Add(uint word) => Add(BitConverter.GetBytes(word));
  static void Add(float number) => Add(BitConverter.GetBytes(number));
  static void Add(bool value) => Add(value ? 1u : 0u);
  static void Report(string stage) => Console.WriteLine($"{stage} {hash:x8}");

  static void Add(Pose pose) {
    Add(pose.Spot.Map);
    foreach (float each in new[] { pose.Spot.Position.X, pose.Spot.Position.Y, pose.Spot.Position.Z, pose.Yaw }) Add(each);
    Add(pose.Activity == Activity.Travel);
    Add(pose.Present);
  }

  static void Add(Reply reply) {
    Add(reply.Text);
    Add(reply.Open);
    foreach (Mark link in reply.Links) Add(reply.Text.Substring(link.Start, link.End - link.Start));
    foreach (Option option in reply.Options) Add(option.Id);
    foreach (TownEvent each in reply.Events) Add(each.Type);
  }

  static void Seek(World world, int day) {
    Span<Pose> poses = stackalloc Pose[6];
    for (int hour = 0; hour < 24; ++hour) {
      world.Poses(world.FindTime(day, hour * HourMs), 0, poses);
      foreach (Pose pose in poses) Add(pose);
    }
  }

  static void Talk(World world, long timeMs) {
    var turn = new Turn { Player = "zoë", TimeMs = timeMs, Resident = world.FindResident("odile") };
    turn.GameValue = (player, name) => player == "zoë" && name == "gold" ? 9 : 0;
    Add(world.Greet(turn));
    Add(world.Say(turn, "any bread?"));
    Add(world.Choose(turn, "purse"));
    Add(world.Say(turn, "bye"));
    Add((float)world.ReadFlag("zoë", "loaves", timeMs));
  }

  static void Main(string[] args) {
    if (args.Length > 1) {
      Checks.Run(args[0]);
      return;
    }
    using var pack = new TownPack(args[0]);
    using var world = new World(pack);
    Seek(world, 1);
    Report("seek");

    long nowMs = world.FindTime(1, 9 * HourMs);
    world.AddObserver(new ObserverDef { Spot = new Spot(12, 0, 14), BodyRadiusM = 0.25f });
    world.AddSolid(new SolidDef { Base = new Spot(14, 0, 14), SizeM = new Vec3(1, 2, 1) });
    world.BodyChanged += change => {
      Add((uint)change.TimeMs);
      Add(change.Place);
    };
    for (int frame = 0; frame < 600; ++frame, nowMs += 50) {
      world.Step(nowMs);
      foreach (Body body in world.Bodies()) Add(body.Pose);
    }
    Report("step");

    Talk(world, nowMs);
    Report("talk");

    world.SetFact("rain", 1, nowMs, nowMs);
    byte[] save = world.Save(null);
    Add(save);
    Report("save");

    using var loaded = new World(pack);
    loaded.Load(save);
    Talk(loaded, nowMs + 1000);
    Seek(loaded, 2);
    Report("load");
  }
}
