#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Gridwright.Samples
{
    /// <summary>One turn of an archer among monsters: where it can go, what it sees, what it can shoot and where it is in danger.</summary>
    public sealed class TacticsTurn : IDisposable
    {
        /// <summary>The kinds of terrain. Forest is slow and hides what is behind it, and only monsters swim.</summary>
        public const int Grass = 0, Forest = 1, Water = 2;

        private const int HeroSteps = 3, MonsterSteps = 2, SightRadius = 8;

        private static readonly RectInt Area = new RectInt(-8, -8, 17, 17);
        private static readonly AttackReach Bow = new AttackReach(2, 3);
        private static readonly AttackReach Claws = new AttackReach(1, 1, DistanceMeasure.Manhattan);

        private readonly Navigator walker;
        private readonly Navigator swimmer;
        private readonly MovementRange range = new MovementRange();
        private readonly List<Vector2Int> controlled = new List<Vector2Int>();
        private readonly List<Vector2Int> party = new List<Vector2Int>();
        private readonly List<Attacker> attackers = new List<Attacker>();
        private readonly int[] threats = new int[Area.size.x * Area.size.y];
        private Vector2Int? quarry;

        /// <summary>Creates a board with a wall, a forest, a pond, a friend and three monsters.</summary>
        public TacticsTurn()
        {
            var forest = new RectInt(-1, -4, 4, 2);
            Board.Register(Area);
            Board.SetBlocked(new RectInt(-5, 4, 7, 1), true);
            Board.SetTerrain(forest, Forest);
            Board.SetOpaque(forest, true);
            Board.SetTerrain(new RectInt(-4, 1, 3, 2), Water);
            walker = CreateNavigator(1, 2, 0);
            swimmer = CreateNavigator(1, 2, 1);
            StartTurn();
        }

        /// <summary>The board.</summary>
        public NavGrid Board { get; } = new NavGrid(GridPlane.XY);

        /// <summary>The hero.</summary>
        public Walker Hero { get; } = new Walker();

        /// <summary>Where the hero's friends stand. The hero can pass them.</summary>
        public List<Vector2Int> Friends { get; } = new List<Vector2Int> { new Vector2Int(-1, 0) };

        /// <summary>Where the monsters stand. They are passed to each query, so moving one needs no edit of the board.</summary>
        public List<Vector2Int> Monsters { get; } = new List<Vector2Int> { new Vector2Int(2, 0), new Vector2Int(5, 3), new Vector2Int(0, -7) };

        /// <summary>The tiles that the hero can move to; none while it walks.</summary>
        public List<Vector2Int> Offered { get; } = new List<Vector2Int>();

        /// <summary>The tiles that the hero can shoot this turn; none while it walks.</summary>
        public List<Vector2Int> Targets { get; } = new List<Vector2Int>();

        /// <summary>The tiles that the hero sees.</summary>
        public List<Vector2Int> Visible { get; } = new List<Vector2Int>();

        /// <summary>How many monsters could move and strike a tile of the board.</summary>
        public int ThreatAt(Vector2Int tile) => threats[((tile.y - Area.position.y) * Area.size.x) + tile.x - Area.position.x];

        /// <summary>Sets off for a tile that is on offer, or for the nearest one from which to shoot a monster.</summary>
        public void Choose(Vector2Int tile)
        {
            if (Hero.Route.Count > 0)
            {
                return;
            }

            if (Monsters.Contains(tile) && walker.TryFindAttackPosition(range, Bow, tile, out Vector2Int position))
            {
                (quarry, tile) = (tile, position);
            }

            if (range.PathTo(tile, Hero.Route, new PathOptions { OmitStart = true }).Found)
            {
                Offered.Clear();
                Targets.Clear();
            }
            else if (quarry != null)
            {
                // The hero can shoot from where it stands.
                StartTurn();
            }
        }

        /// <summary>Takes a step, and starts the next turn on arrival.</summary>
        public void Step()
        {
            if (Hero.Step() && Hero.Route.Count == 0)
            {
                StartTurn();
            }
        }

        /// <inheritdoc/>
        public void Dispose()
        {
            range.Dispose();
            walker.Dispose();
            swimmer.Dispose();
            Board.Dispose();
        }

        // With weights of 1, a budget is a number of steps on grass.
        private Navigator CreateNavigator(params int[] terrainCosts) =>
            new Navigator(Board, new MovementRules { Diagonals = Diagonals.Always, StraightWeight = 1, DiagonalWeight = 1, TerrainCosts = terrainCosts });

        private void StartTurn()
        {
            if (quarry is Vector2Int shot)
            {
                Monsters.Remove(shot);
                quarry = null;
            }

            Board.GetFieldOfView(Hero.Cell, SightRadius, Visible);
            OfferMoves();
            CountThreats();
        }

        private void OfferMoves()
        {
            controlled.Clear();
            foreach (Vector2Int monster in Monsters)
            {
                for (int side = -1; side <= 1; side += 2)
                {
                    controlled.Add(monster + new Vector2Int(side, 0));
                    controlled.Add(monster + new Vector2Int(0, side));
                }
            }

            var options = new RangeOptions { Disc = true, OmitStart = true, Occupied = Monsters, Allies = Friends, Controlled = controlled };
            walker.FindRange(Hero.Cell, HeroSteps, range, options);
            range.GetCells(Offered);
            walker.FindAttackCells(range, Bow, Targets);
        }

        private void CountThreats()
        {
            party.Clear();
            party.AddRange(Friends);
            party.Add(Hero.Cell);
            attackers.Clear();
            foreach (Vector2Int monster in Monsters)
            {
                attackers.Add(new Attacker(swimmer, monster, MonsterSteps, Claws));
            }

            Board.CountThreats(attackers, Area, threats, new RangeOptions { Occupied = party, Allies = Monsters });
        }
    }
}
