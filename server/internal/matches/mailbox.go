package matches

import "sync"

// mailbox is a queue whose senders never wait. What they can send is limited elsewhere.
type mailbox[T any] struct {
	// ready receives when there may be something to take.
	ready chan struct{}

	mutex  sync.Mutex
	items  []T
	closed bool
}

func newMailbox[T any]() *mailbox[T] { return &mailbox[T]{ready: make(chan struct{}, 1)} }

func (m *mailbox[T]) put(item T) { m.change(func() { m.items = append(m.items, item) }) }

// close lets drain return once it has handed on what is there.
func (m *mailbox[T]) close() { m.change(func() { m.closed = true }) }

func (m *mailbox[T]) change(apply func()) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	apply()
	select {
	case m.ready <- struct{}{}:
	default:
	}
}

func (m *mailbox[T]) take() (items []T, closed bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	items, m.items = m.items, nil
	return items, m.closed
}

// drain hands on whatever has gathered, until the mailbox is closed or handle returns false.
func (m *mailbox[T]) drain(handle func([]T) bool) {
	for range m.ready {
		if items, closed := m.take(); !handle(items) || closed {
			return
		}
	}
}
