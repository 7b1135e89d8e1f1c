package vm

import (
	"fmt"
	"unsafe"
)

// register is an index into a machine's registers.
type register uint32

// file reads registers without bounds checks. This is the only unsafe code in
// the project; verify holds every instruction inside the bounds before it can run.
type file struct{ base unsafe.Pointer }

func fileOf(registers []uint64) file { return file{unsafe.Pointer(unsafe.SliceData(registers))} }

func (f file) at(r register) *uint64 { return (*uint64)(unsafe.Add(f.base, uintptr(r)*8)) }

func (f file) int(r register) int64 { return int64(*f.at(r)) }

func (p *Program) verify() error {
	for at, in := range p.code {
		if int(max(in.d, in.a, in.b, in.c)) >= len(p.registers) {
			return fmt.Errorf("internal error: instruction %d uses a register that does not exist", at)
		}
	}
	return nil
}
