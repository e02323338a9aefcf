#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Gridwright.Samples
{
    /// <summary>Gems that fly to a player who comes near, and are collected on touching, and a swarm that gives chase.</summary>
    public sealed class GemField : IDisposable
    {
        /// <summary>How near a gem starts to fly, and how near it is collected.</summary>
        public const float MagnetRadius = 3, PickupRadius = 0.6f;

        private readonly SpatialIndex<Gem> index = new SpatialIndex<Gem>(GridPlane.XY, cellSize: 2f);
        private readonly List<Gem> found = new List<Gem>();

        /// <summary>Scatters 500 gems.</summary>
        public GemField()
        {
            var random = new System.Random(1);
            for (int i = 0; i < 500; i++)
            {
                Place(new Gem(), new Vector2(random.Next(-150, 151) / 10f, random.Next(-100, 101) / 10f));
            }
        }

        /// <summary>Where the player stands.</summary>
        public Vector2 Player { get; set; }

        /// <summary>The enemies.</summary>
        public Swarm Swarm { get; } = new Swarm();

        /// <summary>How many gems the player has.</summary>
        public int Collected { get; private set; }

        /// <summary>Moves the swarm, pulls the near gems in, and collects those that touch the player.</summary>
        public void Step()
        {
            Swarm.Chase(Player);
            index.QueryCircle(Player, MagnetRadius, found);
            foreach (Gem gem in found)
            {
                Place(gem, new Vector2((0.7f * gem.Position.x) + (0.3f * Player.x), (0.7f * gem.Position.y) + (0.3f * Player.y)));
            }

            // A result is the caller's own list, so despawning while walking it is safe.
            index.QueryCircle(Player, PickupRadius, found);
            foreach (Gem gem in found)
            {
                index.Remove(gem);
                Collected++;
            }
        }

        /// <summary>Lists the gems in a box, such as the camera's view.</summary>
        public void GetGems(Vector2 corner, Vector2 opposite, List<Gem> gems) => index.QueryBox(corner, opposite, gems);

        /// <inheritdoc/>
        public void Dispose()
        {
            index.Dispose();
            Swarm.Dispose();
        }

        private void Place(Gem gem, Vector2 position)
        {
            gem.Position = position;
            index.Set(gem, position);
        }

        /// <summary>A thing to collect. The index holds a GameObject, or any other class, in the same way.</summary>
        public sealed class Gem
        {
            /// <summary>Where it lies.</summary>
            public Vector2 Position { get; set; }
        }
    }
}
