#nullable enable
using System;
using System.Runtime.InteropServices;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>
    /// The cells of a map. It starts empty, and cells may be registered anywhere: memory follows the cells, not their box. Any thread
    /// may use it. A query works on the state at which it began, so no edit waits for one, and a refused edit changes nothing.
    /// The position of a <see cref="BoundsInt"/> off the plane is ignored, and its size there may be 1 or 0.
    /// A thicker box is refused, and so is a negative size on the plane.
    /// </summary>
    public sealed unsafe partial class NavGrid : NativeObject
    {
        private const int DiagonalRules = (int)Diagonals.Always + 1;

        private readonly Navigator?[] sharedNavigators = new Navigator?[2 * DiagonalRules];

        /// <summary>Creates an empty grid.</summary>
        public NavGrid(GridPlane plane)
        {
            gw_grid created;
            Check(NativeMethods.gw_grid_create((uint)plane, &created));
            Id = created.id;
            Plane = plane;
        }

        /// <summary>The plane that the grid lies on.</summary>
        public GridPlane Plane { get; }

        /// <summary>
        /// The least box that holds every registered cell, one cell thick. Its size is 0 while the grid is empty, and stops at
        /// <see cref="int.MaxValue"/>. Around far islands it is nearly all empty, so do not walk or allocate by it there.
        /// </summary>
        public BoundsInt Bounds
        {
            get
            {
                gw_box bounds = Summary.bounds;
                return *(BoundsInt*)&bounds;
            }
        }

        /// <summary>How many cells are open or blocked.</summary>
        public int RegisteredCount
        {
            get
            {
                gw_grid_summary summary = Summary;
                return (int)(summary.open + summary.blocked);
            }
        }

        /// <summary>How many cells are open.</summary>
        public int OpenCount => (int)Summary.open;

        /// <summary>How many cells are blocked.</summary>
        public int BlockedCount => (int)Summary.blocked;

        internal gw_grid Handle => new gw_grid { id = Id };

        private gw_grid_summary Summary
        {
            get
            {
                gw_grid_summary summary;
                Check(NativeMethods.gw_grid_summarize(Handle, &summary));
                return summary;
            }
        }

        /// <summary>Adds open cells. A cell that is already registered stays as it is.</summary>
        /// <exception cref="ArgumentException">The grid would pass 2^26 cells, or they would lie in more than 2^17 chunks of 32 by 32.</exception>
        public void Register(Vector3Int cell) => Set(&cell, 1, NativeMethods.GW_PROPERTY_REGISTERED, 1);

        /// <inheritdoc cref="Register(Vector3Int)"/>
        public void Register(ReadOnlySpan<Vector3Int> cells) => Set(cells, NativeMethods.GW_PROPERTY_REGISTERED, 1);

        /// <inheritdoc cref="Register(Vector3Int)"/>
        public void Register(BoundsInt area) => Set(area, NativeMethods.GW_PROPERTY_REGISTERED, 1);

        /// <summary>Removes cells, and forgets all about them.</summary>
        public void Unregister(Vector3Int cell) => Set(&cell, 1, NativeMethods.GW_PROPERTY_REGISTERED, 0);

        /// <inheritdoc cref="Unregister(Vector3Int)"/>
        public void Unregister(ReadOnlySpan<Vector3Int> cells) => Set(cells, NativeMethods.GW_PROPERTY_REGISTERED, 0);

        /// <inheritdoc cref="Unregister(Vector3Int)"/>
        public void Unregister(BoundsInt area) => Set(area, NativeMethods.GW_PROPERTY_REGISTERED, 0);

        /// <summary>Blocks or opens cells.</summary>
        /// <exception cref="ArgumentException">A cell is not registered.</exception>
        public void SetBlocked(Vector3Int cell, bool blocked) => Set(&cell, 1, NativeMethods.GW_PROPERTY_BLOCKED, blocked ? 1 : 0);

        /// <inheritdoc cref="SetBlocked(Vector3Int, bool)"/>
        public void SetBlocked(ReadOnlySpan<Vector3Int> cells, bool blocked) => Set(cells, NativeMethods.GW_PROPERTY_BLOCKED, blocked ? 1 : 0);

        /// <summary>Blocks or opens the registered cells of an area.</summary>
        public void SetBlocked(BoundsInt area, bool blocked) => Set(area, NativeMethods.GW_PROPERTY_BLOCKED, blocked ? 1 : 0);

        /// <summary>Sets the state of every cell of an area, row by row with x fastest.</summary>
        /// <exception cref="ArgumentException">There is not exactly one <see cref="CellState"/> for each cell.</exception>
        public void Load(BoundsInt area, ReadOnlySpan<CellState> states) => Load(area, MemoryMarshal.Cast<CellState, int>(states));

        /// <inheritdoc cref="Load(BoundsInt, ReadOnlySpan{CellState})"/>
        public void Load(BoundsInt area, ReadOnlySpan<int> states) => Load(area, NativeMethods.GW_PROPERTY_STATE, states);

        /// <summary>Reads the state of every cell of an area, row by row with x fastest.</summary>
        /// <exception cref="ArgumentException"><paramref name="states"/> does not have exactly one place for each cell.</exception>
        public void Read(BoundsInt area, Span<CellState> states) => Get(area, NativeMethods.GW_PROPERTY_STATE, MemoryMarshal.Cast<CellState, int>(states));

        /// <summary>Reads the state of each cell in one call.</summary>
        /// <exception cref="ArgumentException">The two spans differ in length.</exception>
        public void Read(ReadOnlySpan<Vector3Int> cells, Span<CellState> states) =>
            Get(cells, NativeMethods.GW_PROPERTY_STATE, MemoryMarshal.Cast<CellState, int>(states), nameof(states));

        /// <summary>The state of any cell, inside <see cref="Bounds"/> or not.</summary>
        public CellState GetState(Vector3Int cell) => (CellState)Get(cell, NativeMethods.GW_PROPERTY_STATE);

        /// <summary>Whether a cell is registered and not blocked.</summary>
        public bool IsOpen(Vector3Int cell) => GetState(cell) == CellState.Open;

        /// <summary>
        /// A navigator with the default step weights, for code that has nowhere to keep one.
        /// The grid makes it on first use and disposes it with itself.
        /// </summary>
        public Navigator SharedNavigator(Diagonals diagonals) => SharedNavigator(diagonals, openCellsOnly: false);

        /// <summary>As <see cref="SharedNavigator(Diagonals)"/>, with a choice of <see cref="MovementRules.OpenCellsOnly"/>.</summary>
        public Navigator SharedNavigator(Diagonals diagonals, bool openCellsOnly)
        {
            if ((uint)diagonals >= DiagonalRules)
            {
                throw new ArgumentOutOfRangeException(nameof(diagonals), diagonals, "There is no such rule for diagonals.");
            }

            lock (sharedNavigators)
            {
                ref Navigator? shared = ref sharedNavigators[(int)diagonals + (openCellsOnly ? DiagonalRules : 0)];
                if (shared == null || shared.IsDisposed)
                {
                    shared = new Navigator(this, new MovementRules { Diagonals = diagonals, OpenCellsOnly = openCellsOnly });
                    shared.StopTracking();
                }

                return shared;
            }
        }

        private protected override void Destroy(ulong liveId)
        {
            lock (sharedNavigators)
            {
                foreach (Navigator? shared in sharedNavigators)
                {
                    shared?.Dispose();
                }
            }

            _ = NativeMethods.gw_grid_destroy(new gw_grid { id = liveId });
        }

        private GridPlane ReadPlane()
        {
            uint plane;
            Check(NativeMethods.gw_grid_plane(Handle, &plane));
            return (GridPlane)plane;
        }

        private int Get(Vector3Int cell, uint property)
        {
            int value;
            Check(NativeMethods.gw_grid_read_cells(Handle, (gw_cell*)&cell, 1, property, &value));
            return value;
        }

        private void Get(ReadOnlySpan<Vector3Int> cells, uint property, Span<int> values, string parameterName)
        {
            nuint count = Lengths.OnePerCell(cells.Length, values.Length, parameterName);
            fixed (Vector3Int* firstCell = cells)
            fixed (int* first = values)
            {
                Check(NativeMethods.gw_grid_read_cells(Handle, (gw_cell*)firstCell, count, property, first));
            }
        }

        private void Get(BoundsInt area, uint property, Span<int> values)
        {
            fixed (int* first = values)
            {
                Check(NativeMethods.gw_grid_read_box(Handle, (gw_box*)&area, property, first, (nuint)values.Length));
            }
        }

        private void Load(ReadOnlySpan<Vector3Int> cells, uint property, ReadOnlySpan<int> values, string parameterName)
        {
            nuint count = Lengths.OnePerCell(cells.Length, values.Length, parameterName);
            fixed (Vector3Int* firstCell = cells)
            fixed (int* first = values)
            {
                Check(NativeMethods.gw_grid_load_cells(Handle, (gw_cell*)firstCell, count, property, first));
            }
        }

        private void Load(BoundsInt area, uint property, ReadOnlySpan<int> values)
        {
            fixed (int* first = values)
            {
                Check(NativeMethods.gw_grid_load_box(Handle, (gw_box*)&area, property, first, (nuint)values.Length));
            }
        }

        private void Set(Vector3Int* cells, int count, uint property, int value) =>
            Check(NativeMethods.gw_grid_set_cells(Handle, (gw_cell*)cells, (nuint)count, property, value));

        private void Set(ReadOnlySpan<Vector3Int> cells, uint property, int value)
        {
            fixed (Vector3Int* first = cells)
            {
                Set(first, cells.Length, property, value);
            }
        }

        private void Set(BoundsInt area, uint property, int value) =>
            Check(NativeMethods.gw_grid_set_box(Handle, (gw_box*)&area, property, value));
    }
}
