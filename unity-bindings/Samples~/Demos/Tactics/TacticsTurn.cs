#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Gridwright.Samples
{
    /// <summary>Offers the tiles that a hero can reach past walls and monsters, and walks to the chosen one with no second search.</summary>
    public sealed class TacticsTurn : IDisposable
    {
        private const int Steps = 3;

        private readonly MovementRange range = new MovementRange();

        /// <summary>Creates a board with a wall and three monsters.</summary>
        public TacticsTurn()
        {
            Board.Register(new RectInt(-8, -8, 17, 17));
            Board.SetBlocked(new RectInt(-5, 4, 7, 1), true);
            Offer();
        }

        /// <summary>The board.</summary>
        public NavGrid Board { get; } = new NavGrid(GridPlane.XY);

        /// <summary>The hero.</summary>
        public Walker Hero { get; } = new Walker();

        /// <summary>Where the monsters stand. They are passed to each query, so moving one needs no edit of the board.</summary>
        public List<Vector2Int> Monsters { get; } = new List<Vector2Int> { new Vector2Int(2, 0), new Vector2Int(5, 3), new Vector2Int(-4, -3) };

        /// <summary>The tiles to highlight; none while the hero walks.</summary>
        public List<Vector2Int> Offered { get; } = new List<Vector2Int>();

        /// <summary>Sets off for a tile, if it is on offer.</summary>
        public void Choose(Vector2Int tile)
        {
            if (Hero.Route.Count == 0 && range.PathTo(tile, Hero.Route, new PathOptions { OmitStart = true }).Found)
            {
                Offered.Clear();
            }
        }

        /// <summary>Takes a step, and starts the next turn on arrival.</summary>
        public void Step()
        {
            if (Hero.Step() && Hero.Route.Count == 0)
            {
                Offer();
            }
        }

        /// <inheritdoc/>
        public void Dispose()
        {
            range.Dispose();
            Board.Dispose();
        }

        private void Offer()
        {
            var options = new RangeOptions { BudgetInSteps = true, Disc = true, OmitStart = true, Occupied = Monsters };
            Board.SharedNavigator(Diagonals.Always).FindRange(Hero.Cell, Steps, range, options);
            range.GetCells(Offered);
        }
    }
}
