#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace Burgh {
  /// <summary>
  /// A running town, for one thread at a time. Each function of burgh.h that takes a world is a method here. Results are
  /// copies; a span that a method gives is overwritten by the next call of that method.
  /// </summary>
  public sealed unsafe partial class World : IDisposable {
    /// <summary>As a time: no end, or no change to come.</summary>
    public const long Never = long.MaxValue;
    /// <summary>As the <c>fromMs</c> of a fact: in place of its starting value.</summary>
    public const long Always = long.MinValue;

    readonly Owner owner;
    readonly Scratch scratch = new Scratch();
    readonly Texts texts = new Texts();
    readonly GameValues gameValues = new GameValues();
    int busy;
    bool raising;
    BodyEvent[] raised = Array.Empty<BodyEvent>();

    /// <summary>Raised by <see cref="Step(long)"/> for each thing that happened to a body, in order.</summary>
    public event Action<BodyEvent>? BodyChanged;
    /// <summary>Raised by <see cref="Step(in Turn)"/> for each thing that the player hears begin.</summary>
    public event Action<Speech>? Heard;

    public World(TownPack pack) => owner = Create(pack);

    public World(string packPath) {
      using var pack = new TownPack(packPath);
      owner = Create(pack);
    }

    public void Dispose() {
      owner.Dispose();
      // A call that is under way still needs its arguments, and the finalizer then frees them.
      if (Interlocked.Exchange(ref busy, 1) != 0) return;
      scratch.Dispose();
      busy = 0;
    }

    public static BodySettings DefaultBodySettings {
      get {
        burgh_body_settings raw;
        Native.burgh_init_body_settings(&raw, (nuint)sizeof(burgh_body_settings));
        return new BodySettings {
          RadiusM = raw.radiusM, HysteresisM = raw.hysteresisM, MostBodies = raw.mostBodies,
          SpawnsPerTick = raw.spawnsPerTick, Everyone = raw.everyone != 0, Workers = raw.workers
        };
      }
    }

    /// <summary>Moves the bodies on to a moment, then raises <see cref="BodyChanged"/>.</summary>
    public void Step(long timeMs) {
      if (raising) throw new InvalidOperationException("A handler of a step's events may not step the world.");
      StepBodies(timeMs);
      if (BodyChanged == null) return;
      // A handler may call BodyEvents, which writes over its span.
      Span<BodyEvent> events = BodyEvents();
      if (raised.Length < events.Length) raised = new BodyEvent[2 * events.Length];
      events.CopyTo(raised);
      Raise(BodyChanged, raised.AsSpan(0, events.Length));
    }

    /// <summary>Steps to the turn's time, then listens from its position and raises <see cref="Heard"/>.</summary>
    public void Step(in Turn listener) {
      Step(listener.TimeMs);
      if (Heard != null && Listen(listener) is { IsEmpty: false } heard) Raise<Speech>(Heard, heard.ToArray());
    }

    void Raise<T>(Action<T> handlers, Span<T> items) {
      raising = true;
      try {
        foreach (T item in items) handlers(item);
      } finally {
        raising = false;
      }
    }

    static Owner Create(TownPack pack) {
      BurghLog.CheckNotWriting();
      burgh_world world;
      Native.Check(Native.burgh_create_world(TownPack.HandleOf(pack), &world));
      GC.KeepAlive(pack);
      return new Owner(world);
    }

    Call Begin() => new Call(this);

    void Check(ErrorCode code) {
      BurghLog.Rethrow();
      gameValues.Rethrow();
      Native.Check(code);
    }

    /// <summary>Holds the world open, and to one caller, until the results have been copied.</summary>
    readonly ref struct Call {
      readonly World world;

      public Call(World world) {
        this.world = world;
        BurghLog.CheckNotWriting();
        if (world.owner.IsClosed) throw new ObjectDisposedException(nameof(Burgh.World));
        bool held = false;
        world.owner.DangerousAddRef(ref held);
        if (Interlocked.Exchange(ref world.busy, 1) == 0) return;
        world.owner.DangerousRelease();
        throw new InvalidOperationException("The world is in use, by another thread or by the call that asked for a game value.");
      }

      public burgh_world World => world.owner.World;

      public void Dispose() {
        world.scratch.Reset();
        world.gameValues.Unbind();
        Volatile.Write(ref world.busy, 0);
        world.owner.DangerousRelease();
      }

      // Debian's Mono declares ReadOnlySpan's indexer differently from the standard, and cannot bind a call of it.
      public static T At<T>(ReadOnlySpan<T> items, int index) =>
          MemoryMarshal.CreateSpan(ref MemoryMarshal.GetReference(items), items.Length)[index];

      public static T Known<T>(T value, int number, int last) =>
          number >= 0 && number <= last ? value : throw new ArgumentOutOfRangeException(typeof(T).Name);

      public static int Fitting(int length, nuint count) =>
          (nuint)length >= count ? (int)count : throw new ArgumentException($"The span holds {length} of {count} results.");
    }
  }

  public partial struct Vec3 {
    /// <summary>In place of Y, for a point that you know only from above.</summary>
    public const float OnGround = -1.0e30f;

    public Vec3(float x, float y, float z) => (X, Y, Z) = (x, y, z);
    public override readonly string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
  }

  public partial struct Spot {
    public Spot(float x, float y, float z, uint map = 0) => (Position, Map) = (new Vec3(x, y, z), map);
  }
}
