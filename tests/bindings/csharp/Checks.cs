// What the scripted day leaves out: misuse, garbage, and the rarer shapes of argument and result.
using System;
using System.Collections.Generic;
using System.IO;
using Burgh;

static class Checks {
  static void Equal<T>(T got, T wanted) {
    if (!Equals(got, wanted)) throw new Exception($"got {got}, wanted {wanted}");
  }

  static T Fails<T>(Action action) where T : Exception {
    try {
      action();
    } catch (T exception) {
      return exception;
    }
    throw new Exception($"wanted {typeof(T).Name}");
  }

  static void Refused(ErrorCode code, Action action) => Equal(Fails<BurghException>(action).Code, code);

  static void FramesMakeNoGarbage(string path) {
    using var world = new World(path);
    var poses = new Pose[6];
    Resident odile = world.FindResident("odile");
    Observer eyes = world.AddObserver(new ObserverDef { Spot = new Spot(6, 0, 10), Player = "ana" });
    var turn = new Turn { Player = "ana", Position = new Spot(6, 0, 10), GameValue = (_, _) => 1 };
    long start = world.FindTime(0, 12 * 3_600_000), garbage = 0;
    int changes = 0;
    world.BodyChanged += _ => ++changes;
    world.Heard += _ => {};
    // The first passes meet each name and size each buffer.
    for (int pass = 0; pass < 3; ++pass) {
      (garbage, changes) = (GC.GetAllocatedBytesForCurrentThread(), 0);
      for (turn.TimeMs = start; turn.TimeMs < start + 20_000; turn.TimeMs += 50) {
        world.MoveObserver(eyes, turn.Position.Value);
        world.Step(turn);
        world.Bodies();
        world.Poses(turn.TimeMs, 0, poses);
        world.Where(odile, turn.TimeMs);
        world.ReadClock(turn.TimeMs);
        world.ResidentsNear(turn.Position.Value, 10, turn.TimeMs, 0);
      }
      garbage = GC.GetAllocatedBytesForCurrentThread() - garbage;
    }
    Equal(changes > 0, true);
    Equal(garbage, 0);
  }

  static void TheLogHears(string path) {
    var heard = new List<(ErrorCode Code, string Message)>();
    Action<ErrorCode, string> handler = (code, message) => heard.Add((code, message));
    void Write(ErrorCode code, string message) => handler(code, message);
    BurghLog.Written += Write;
    using var world = new World(path);
    string refusal = Fails<BurghException>(() => world.FindResident("nobody")).Message;
    Equal((heard.Count, heard[0], heard[1]), (2, (ErrorCode.Ok, "opened the town \"Crème\""), (ErrorCode.NotFound, refusal)));
    handler = (_, _) => throw new FormatException();
    Fails<FormatException>(() => new World(path));
    handler = (_, _) => new TownPack(path);
    Fails<InvalidOperationException>(() => world.FindResident("nobody"));
    BurghLog.Written -= Write;
    Refused(ErrorCode.NotFound, () => world.FindResident("nobody"));
  }

  public static void Run(string path) {
    TheLogHears(path);
    FramesMakeNoGarbage(path);
    var pack = new TownPack(File.ReadAllBytes(path));
    var world = new World(pack);
    long noon = world.FindTime(0, 12 * 3_600_000);
    Resident odile = world.FindResident("odile"), bram = world.FindResident("bram");
    var turn = new Turn { Player = "ana", TimeMs = noon, Resident = odile };

    Equal(world.DescribeTown().Name, "Crème");
    Equal(world.TalkingTo("ana").IsNull, true);
    world.KeepJournal("ana", new JournalDef());
    Equal(world.Greet(turn).Links[1].Text, "purse");
    Equal(world.Say(turn, "bread").Events[0].Fields[0].Text, "loaf");
    Equal(world.Say(turn, "").Open, true);
    Equal(world.ReadJournal(new JournalQuery { Player = "ana", TimeMs = noon, Words = "two" }).Lines[1].Marks[0].Text, "two");
    var met = new bool[2];
    world.HaveMet("ana", new[] { bram, odile }, met);
    Equal((met[0], met[1]), (false, true));
    world.SetOverride(bram, new Override { Order = Order.Put, Place = "bakery", Yaw = 1 }, noon, noon);
    Equal(world.Where(bram, noon + 5000).Pose.Yaw, 1);
    BodySettings settings = World.DefaultBodySettings;
    settings.Everyone = true;
    world.SetBodySettings(settings);
    world.Step(noon);
    Equal(world.Bodies().Length, 6);
    using (var copy = new World(pack)) {
      copy.ApplyChanges(world.TakeChanges());
      copy.ReplacePack(pack);
      Equal(copy.ReadFlag("ana", "loaves", noon), 2);
    }

    Speech? goodbye = null;
    world.Heard += speech => goodbye = speech;
    var walker = new Turn { Player = "bo", TimeMs = noon, Resident = odile, Position = new Spot(5, 0, 10) };
    world.Greet(walker);
    walker.Position = new Spot(38, 0, 10);
    world.Step(walker);
    Equal(goodbye?.Kind, SpeechKind.Goodbye);

    Refused(ErrorCode.NotFound, () => world.FindResident("nobody"));
    Refused(ErrorCode.NotFound, () => new World(path + ".missing"));
    Refused(ErrorCode.Handle, () => world.Where(default, noon));
    Refused(ErrorCode.Argument, () => world.FindResident(null));
    Refused(ErrorCode.Argument, () => world.Greet(null));
    Refused(ErrorCode.Damaged, () => world.Load(new byte[40]));
    Fails<ArgumentException>(() => world.FindResident("odile\0x"));
    Fails<ArgumentException>(() => world.HaveMet("ana", new[] { bram, odile }, new bool[1]));
    Fails<ArgumentOutOfRangeException>(() => world.SetOverride(bram, new Override { Order = (Order)99 }, noon, noon));
    turn.GameValue = (_, _) => throw new FormatException();
    Fails<FormatException>(() => world.Say(turn, "purse"));
    turn.GameValue = (_, _) => world.ReadFact("rain", noon);
    Fails<InvalidOperationException>(() => world.Say(turn, "purse"));

    // A world that is closed during a call lasts until the call returns, and a span outlasts its world.
    Span<Body> bodies = world.Bodies();
    turn.GameValue = (_, _) => {
      world.Dispose();
      return 9;
    };
    Equal(world.Say(turn, "purse").Text, "It is heavy.");
    Equal(bodies[0].Pose.Present, true);
    Fails<ObjectDisposedException>(() => world.Step(noon));
    world.Dispose();
    _ = new World(pack);
    pack.Dispose();
    Fails<ObjectDisposedException>(() => new World(pack));
    GC.Collect();
    GC.WaitForPendingFinalizers();
    Console.WriteLine("passed");
  }
}
