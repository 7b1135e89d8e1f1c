package vm

import (
	"errors"
	"fmt"
	"unsafe"
)

// register is an index into a machine's registers.
type register uint32

// file reads registers without bounds checks. The machine's unsafe code is all
// here, and verify holds every instruction inside the bounds before it can run.
type file struct{ base unsafe.Pointer }

func fileOf(registers []uint64) file { return file{unsafe.Pointer(unsafe.SliceData(registers))} }

func (f file) at(r register) *uint64 { return (*uint64)(unsafe.Add(f.base, uintptr(r)*8)) }

func (f file) int(r register) int64 { return int64(*f.at(r)) }

// following is the next instruction. The code ends with a spare one that is never run.
func (in *instruction) following() *instruction {
	return (*instruction)(unsafe.Add(unsafe.Pointer(in), unsafe.Sizeof(*in)))
}

func (p *Program) verify() error {
	if last := len(p.code) - 2; last < 0 || !p.code[last].op.returns() {
		return errors.New("internal error: the code runs off its end")
	}
	for at, in := range p.code {
		if int(max(in.d, in.a, in.b, in.c))+max(p.words, 1) > len(p.registers) {
			return fmt.Errorf("internal error: instruction %d uses a register that does not exist", at)
		}
	}
	return nil
}
