#include "train/sparse.h"

#include "train/floats.h"

#include <stdlib.h>
#include <string.h>

void sparse_init(Sparse *sparse, int rows, int entries)
{
    sparse->rows = must_allocate((size_t)rows * sizeof(SparseRow));
    sparse->entries = must_allocate((size_t)entries * sizeof(Entry));
    sparse_clear(sparse);
}

void sparse_free(Sparse *sparse)
{
    free(sparse->rows);
    free(sparse->entries);
}

void sparse_clear(Sparse *sparse)
{
    sparse->row_count = 0;
    sparse->next = sparse->entries;
}

void sparse_transpose(Sparse *to, const Sparse *from, int columns)
{
    SparseRow *rows = memset(to->rows, 0, (size_t)columns * sizeof *rows);
    for (int row = 0; row < from->row_count; row++) {
        const SparseRow old = from->rows[row];
        for (int i = 0; i < old.count; i++)
            rows[old.entries[i].column].count++;
    }
    sparse_clear(to);
    while (to->row_count < columns)
        sparse_close_row(to, rows[to->row_count].count);
    /* Scattered writes are several times faster once this has brought their room into the cache. */
    memset(to->entries, 0, (size_t)(to->next - to->entries) * sizeof(Entry));

    /* Each row's pointer runs through its entries, and is then put back. */
    for (int row = 0; row < from->row_count; row++) {
        const SparseRow old = from->rows[row];
        for (int i = 0; i < old.count; i++)
            *rows[old.entries[i].column].entries++ = (Entry){row, old.entries[i].value};
    }
    for (int column = 0; column < columns; column++)
        rows[column].entries -= rows[column].count;
}
