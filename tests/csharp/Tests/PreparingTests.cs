#nullable enable
using System;
using System.Collections.Generic;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    [TestFixture]
    public class PreparingTests
    {
        private readonly List<Vector3Int> path = new List<Vector3Int>();

        [Test]
        public void PreparingKeepsTheCostAndExpandsFewerCells()
        {
            using var field = new Serpentine(side: 63);
            Assert.That(field.Walker.Readiness, Is.EqualTo(Readiness.Unprepared));
            PathResult before = field.Walker.FindPath(At(30, 30), field.Goal, path);
            Assert.That(field.Walker.Prepare(), Is.EqualTo(Readiness.Prepared));
            PathResult after = field.Walker.FindPath(At(30, 30), field.Goal, path);
            Assert.That(after.Cost, Is.EqualTo(before.Cost));
            Assert.That(after.Expanded, Is.InRange(1L, before.Expanded - 1));
        }

        [Test]
        public void ABudgetSpreadsTheSameWorkOverManyCalls()
        {
            using Serpentine whole = new Serpentine(side: 63), spread = new Serpentine(side: 63);
            whole.Walker.Prepare();
            int calls = 1;
            while (spread.Walker.Prepare(500) == Readiness.Preparing)
            {
                calls++;
            }

            Assert.That(calls, Is.GreaterThan(10));
            Assert.That(spread.Walker.Readiness, Is.EqualTo(Readiness.Prepared));
            whole.AssertRoute(Serpentine.Start, whole.Goal, spread.Walker.FindPath(Serpentine.Start, whole.Goal, path), path);
        }

        [Test]
        public void BuildingDemolishingAndGrowthKeepIt()
        {
            using var field = new Serpentine(side: 63);
            field.Walker.Prepare();
            field.Grid.SetBlocked(Area(10, 0, 5, 3), true);
            field.Grid.SetBlocked(Area(10, 0, 5, 3), false);
            Assert.That(field.Walker.Readiness, Is.EqualTo(Readiness.Prepared));
            field.Grid.Register(At(500, 500));
            Assert.That(field.Walker.Readiness, Is.EqualTo(Readiness.Prepared));
        }

        [Test]
        public void ABudgetBelowOneOrADisposedGridIsRefused()
        {
            using var field = new Serpentine(side: 7);
            Assert.Throws<ArgumentException>(() => field.Walker.Prepare(0));
            Assert.Throws<ArgumentException>(() => field.Walker.Prepare(-1));
            Assert.That(field.Walker.Readiness, Is.EqualTo(Readiness.Unprepared));
            field.Grid.Dispose();
            Assert.Throws<ObjectDisposedException>(() => field.Walker.Prepare());
        }
    }
}
