/* A matrix of which most entries are zero. Each row lists the others. */
#ifndef GONGZHU_TRAIN_SPARSE_H
#define GONGZHU_TRAIN_SPARSE_H

typedef struct {
    int column;
    float value;
} Entry;

typedef struct {
    Entry *entries;
    int count;
} SparseRow;

typedef struct {
    int row_count;
    SparseRow *rows;
    Entry *entries; /* those of all rows */
    Entry *next;    /* the first that is free */
} Sparse;

/* With room for this many rows, and entries in all. It starts empty. */
void sparse_init(Sparse *sparse, int rows, int entries);
void sparse_free(Sparse *sparse);

void sparse_clear(Sparse *sparse);

/* Appends a row, whose `count` entries the caller has written from `sparse->next` on. */
static inline const SparseRow *sparse_close_row(Sparse *sparse, int count)
{
    SparseRow *row = &sparse->rows[sparse->row_count++];
    *row = (SparseRow){sparse->next, count};
    sparse->next += count;
    return row;
}

/* Adds an entry to any row. All those of one row must be added one after another. */
static inline void sparse_add(Sparse *sparse, int row, Entry entry)
{
    if (sparse->rows[row].count++ == 0)
        sparse->rows[row].entries = sparse->next;
    *sparse->next++ = entry;
}

/* Replaces `to`, which gets a row for each of the `columns` of `from`. */
void sparse_transpose(Sparse *to, const Sparse *from, int columns);

#endif
