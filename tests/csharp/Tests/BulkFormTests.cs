#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    /// <summary>Each bulk form gives what its question gives cell by cell.</summary>
    [TestFixture]
    public class BulkFormTests
    {
        private static readonly Vector3Int[] Asked = Within(Area(-2, -2, 24, 14)).ToArray();
        private static readonly Vector2Int[] Points = Array.ConvertAll(Asked, cell => new Vector2Int(cell.x, cell.z));

        [Test]
        public void MarksObjectsAndRooms()
        {
            using NavGrid grid = Furnished();
            var (numbers, rooms) = (new int[Asked.Length], new Room[Asked.Length]);
            grid.ReadLow(Points, numbers);
            Assert.That(numbers.Select(flag => flag == 1), Is.EqualTo(Asked.Select(grid.IsLow)));
            grid.ReadOpaque(new RectInt(-2, -2, 24, 14), numbers);
            Assert.That(Enumerable.Range(0, numbers.Length).Where(place => numbers[place] == 1), Is.EqualTo(new[] { (3 * 24) + 4 }));
            grid.ReadBlockedItself(Asked, numbers);
            Assert.That(numbers.Select(flag => flag == 1), Is.EqualTo(Asked.Select(grid.IsBlockedItself)));
            grid.ReadObjects(Points, 2, numbers, absent: -5);
            Assert.That(numbers, Is.EqualTo(Asked.Select(cell => grid.TryGetObjectAt(cell, 2, out int id) ? id : -5)).And.Some.EqualTo(7));
            grid.DescribeRooms(Points, rooms);
            Assert.That(rooms, Is.EqualTo(Asked.Select(grid.GetRoom)));
            Assert.Throws<ArgumentException>(() => grid.DescribeRooms(Asked, new Room[1]));
        }

        [Test]
        public void StepsAndNearestOpenCells()
        {
            using NavGrid grid = Furnished();
            Navigator navigator = grid.SharedNavigator(Diagonals.PastOneCorner);
            var (steps, neighbours) = (new Connections[Asked.Length], new List<Vector3Int>());
            navigator.ReadSteps(Points, steps);
            List<Vector3Int> ways = Route((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1));
            for (int i = 0; i < Asked.Length; i++)
            {
                navigator.GetNeighbours(Asked[i], neighbours);
                Assert.That((int)steps[i], Is.EqualTo(neighbours.Sum(next => 1 << ways.IndexOf(next - Asked[i]))));
            }

            Vector2Int[] moved = Points.ToArray();
            Assert.That(navigator.TryMoveToNearestOpen(moved));
            Assert.That(moved, Is.EqualTo(Points.Select(point => navigator.TryFindNearestOpen(point, out Vector2Int open) ? open : default)));
            grid.SetBlocked(grid.Bounds, true);
            Assert.That(navigator.TryMoveToNearestOpen(moved), Is.False);
        }

        private static NavGrid Furnished()
        {
            NavGrid grid = OpenGrid(Area(0, 0, 20, 10));
            grid.SetBlocked(Area(8, 0, 3, 10), true);
            grid.SetLow(Area(8, 2, 2, 2), true);
            grid.SetOpaque(At(2, 1), true);
            grid.Place(new Placement(7, new Footprint(2, 3), At(14, 4), layer: 2, blocks: true));
            return grid;
        }
    }
}
