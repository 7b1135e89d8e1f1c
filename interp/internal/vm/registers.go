package vm

import (
	"unsafe"
)

// Register is an index into a machine's registers.
type Register uint32

// registerFile reads registers without bounds checks. The machine's unsafe code is all
// here, and Link holds every instruction inside the bounds before it can run.
type registerFile struct{ base unsafe.Pointer }

func fileOf(registers []uint64) registerFile {
	return registerFile{unsafe.Pointer(unsafe.SliceData(registers))}
}

func (f registerFile) at(r Register) *uint64 { return (*uint64)(unsafe.Add(f.base, uintptr(r)*8)) }

func (f registerFile) int(r Register) int64 { return int64(*f.at(r)) }

// following is the next instruction. Link adds a spare one at the end.
func (in *instruction) following() *instruction {
	return (*instruction)(unsafe.Add(unsafe.Pointer(in), unsafe.Sizeof(*in)))
}
