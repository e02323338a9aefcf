#nullable enable
using System;
using System.Collections.Generic;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    [TestFixture]
    public class RoomTests
    {
        [Test]
        public void TallCellsAndADoorMakeARoomUntilOneIsLow()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 30, 30));
            grid.SetBlocked(Area(1, 1, 4, 3), true);
            grid.SetBlocked(Area(2, 2, 3, 1), false);
            grid.SetWall(At(4, 2), At(5, 2), WallKind.Door);
            var cells = new List<Vector3Int>();

            Room room = grid.GetRoom(At(2, 2));
            Assert.That((room.Number, room.Area, room.IsOutdoors), Is.EqualTo((grid.RoomAt(At(4, 2)), 3, false)));
            Assert.That((room.Bounds.position, room.Bounds.size), Is.EqualTo((At(2, 2), new Vector3Int(3, 1, 1))));
            grid.GetRoomCells(At(3, 2), cells);
            Assert.That(cells, Is.EqualTo(Route((2, 2), (3, 2), (4, 2))));
            grid.GetRoomCells(At(1, 2), cells);
            Assert.That((cells.Count, grid.RoomAt(At(1, 2)), grid.GetRoom(At(-1, 0)).Area), Is.EqualTo((0, 0, 0)));

            grid.SetLow(At(1, 2), true);
            grid.GetRoomCells(At(3, 2), cells);
            Assert.That((cells.Count, grid.GetRoom(At(3, 2)).IsOutdoors, grid.IsOpen(At(1, 2))), Is.EqualTo((892, true, false)));
        }

        [Test]
        public void The2DCallsForward()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 1, 5));
            grid.SetBlocked(Area(0, 0, 1, 5), true);
            grid.SetLow(new Vector2Int(0, 0), true);
            grid.SetLow(Route((0, 1)), true);
            grid.SetLow(new RectInt(0, 3, 1, 9), true);
            var cells = new List<Vector2Int>();
            int[] rooms = new int[2];
            grid.GetRoomCells(new Vector2Int(0, 4), cells);
            grid.ReadRooms(cells, rooms);
            Assert.That(cells, Is.EqualTo(new[] { new Vector2Int(0, 3), new Vector2Int(0, 4) }));
            Assert.That(rooms, Is.All.EqualTo(grid.RoomAt(cells[0])));
            Assert.That((grid.GetRoom(Vector2Int.zero).Area, grid.IsLow(cells[0]), grid.IsLow(At(0, 2))), Is.EqualTo((2, true, false)));
        }

        [Test]
        public void BadArgumentsAreRefused()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 2, 1));
            Assert.Throws<ArgumentException>(() => grid.SetLow(Route((0, 0), (9, 9)), true));
            Assert.Throws<ArgumentException>(() => grid.ReadRooms(Route((0, 0)), new int[2]));
            Assert.Throws<ArgumentNullException>(() => grid.GetRoomCells(At(0, 0), null!));
            Assert.That(grid.IsLow(At(0, 0)), Is.False);
        }
    }
}
