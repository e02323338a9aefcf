#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;

namespace Gridwright.Tests
{
    [TestFixture]
    public class DropInRangeTests
    {
        [TestCase(-2, 2, 1, new[] { -2, -1, 0, 1, 2 }, new[] { 2, 1, 0, -1, -2 })]
        [TestCase(0, 7, 3, new[] { 0, 3, 6 }, new[] { 7, 4, 1 })]
        [TestCase(4, 4, 9, new[] { 4 }, new[] { 4 })]
        [TestCase(5, 4, 1, new int[0], new int[0])]
        [TestCase(int.MaxValue - 1, int.MaxValue, 1, new[] { int.MaxValue - 1, int.MaxValue }, new[] { int.MaxValue, int.MaxValue - 1 })]
        [TestCase(int.MinValue, int.MaxValue, int.MaxValue, new[] { int.MinValue, -1, int.MaxValue - 1 }, new[] { int.MaxValue, 0, -int.MaxValue })]
        public void CountsUpAndDown(int min, int max, int step, int[] up, int[] down)
        {
            Assert.That(GridSelectionHelper.MoveMinToMaxInclusive(min, max, step).ToArray(), Is.EqualTo(up));
            Assert.That(GridSelectionHelper.MoveMaxToMinInclusive(min, max, step).ToArray(), Is.EqualTo(down));
        }

        [Test]
        public void IsLazyAndCanBeEnumeratedAgain()
        {
            IEnumerable<int> up = GridSelectionHelper.MoveMinToMaxInclusive(int.MinValue, int.MaxValue, 1);
            IEnumerable<int> down = GridSelectionHelper.MoveMaxToMinInclusive(int.MinValue, int.MaxValue, 1);
            for (int pass = 0; pass < 2; pass++)
            {
                Assert.That(up.Take(2).ToArray(), Is.EqualTo(new[] { int.MinValue, int.MinValue + 1 }));
                Assert.That(down.Take(2).ToArray(), Is.EqualTo(new[] { int.MaxValue, int.MaxValue - 1 }));
            }
        }

        [Test]
        public void AStepThatWouldNeverEndThrowsAtTheCall([Values(0, -1, int.MinValue)] int step)
        {
            Assert.Throws<ArgumentOutOfRangeException>(() => GridSelectionHelper.MoveMinToMaxInclusive(0, 5, step));
            Assert.Throws<ArgumentOutOfRangeException>(() => GridSelectionHelper.MoveMaxToMinInclusive(0, 5, step));
        }
    }
}
