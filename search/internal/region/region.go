// Package region gives tables memory that grows in place and goes back to the
// system when it is released. On Go's heap a table that doubles needs room for
// both sizes, and the collector then lets as much garbage again pile up.
package region

import "unsafe"

// heapBytes is the size up to which a system call is not worth making.
const heapBytes = 256 << 10

// Region is a list that can grow to a stated length. T must hold no pointers.
// The collector does not see its memory, so its owner must call Release.
type Region[T any] struct {
	Items  []T
	mapped []byte
}

// Bytes is the memory that the items take.
func (r *Region[T]) Bytes() int { return len(r.Items) * Size[T]() }

// Size is the memory that one item takes.
func Size[T any]() int { return int(unsafe.Sizeof(*new(T))) }

// Grow adds zero items, up to a length. Most is the longest that it will be asked for.
func (r *Region[T]) Grow(length, most int) {
	if length <= cap(r.Items) {
		r.Items = r.Items[:length]
		return
	}
	most = max(most, length)
	var grown Region[T]
	if length*Size[T]() > heapBytes {
		grown.mapped = reserve(most * Size[T]())
	}
	if grown.mapped == nil {
		grown.Items = make([]T, length, min(max(length, 2*len(r.Items)), most))
	} else {
		grown.Items = unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(grown.mapped))), most)[:length]
	}
	copy(grown.Items, r.Items)
	r.Release()
	*r = grown
}

// Append adds one item.
func (r *Region[T]) Append(item T, most int) {
	r.Grow(len(r.Items)+1, most)
	r.Items[len(r.Items)-1] = item
}

// Release empties the Region.
func (r *Region[T]) Release() {
	if r.mapped != nil {
		release(r.mapped)
	}
	*r = Region[T]{}
}

// Plan gives a small first length, from which doubling ends at the most that fits maxBytes.
func Plan[T any](maxBytes int) (first, most int) {
	const small = 128
	doublings := 0
	for first = max(maxBytes/Size[T](), 1); first >= 2*small; first /= 2 {
		doublings++
	}
	return first, first << doublings
}
